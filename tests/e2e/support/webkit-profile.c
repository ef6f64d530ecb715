// Under WebDriver, WebKitGTK's browser always asks for a private profile, which keeps nothing on disk.
// Preloaded, this answers with an ordinary profile in XDG_DATA_HOME, so that a test can restart the browser.
extern char *getenv(const char *name);
extern void *webkit_website_data_manager_new(const char *first_property, ...);

void *webkit_website_data_manager_new_ephemeral(void) {
  const char *profile = getenv("XDG_DATA_HOME");
  return webkit_website_data_manager_new("base-data-directory", profile, "base-cache-directory", profile, (void *)0);
}

/** Lists every console error, page error, policy violation and request that leaves `origin`, in all of a context's tabs. */
export async function watchForProblems(context, origin) {
  const problems = [];
  context.on("console", (message) => {
    const isAbsentExhibit = message.location().url.endsWith("/exhibit/exhibit.json") && message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !isAbsentExhibit) problems.push(`console: ${message.text()} (${message.location().url})`);
  });
  context.on("weberror", (error) => problems.push(`page error: ${error.error().stack}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (/^(http|ws)/.test(url.protocol) && url.origin !== origin) problems.push(`request to another host: ${url}`);
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => console.error(`policy violation: ${event.effectiveDirective}`));
  });
  return problems;
}

export const unexpected = (problems, allow) => problems.filter((problem) => !allow.some((pattern) => pattern.test(problem)));

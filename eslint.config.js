import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "dist/", "screenshots/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] } },
  {
    // Tests hold functions that run in the page.
    files: ["*.js", "bench/**", "scripts/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // Playwright reads what a fixture needs from its first parameter, which must be a pattern even when it is empty.
  { files: ["tests/e2e/**"], rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] } },
  { files: ["public/install.js"], languageOptions: { ecmaVersion: 2020, globals: globals.browser } },
  { files: ["public/exhibit.js", "public/stand-ins.js"], languageOptions: { ecmaVersion: 2021, sourceType: "script", globals: globals.browser } },
  {
    // A syntax error here would leave an old browser with no explanation.
    files: ["public/boot.js"],
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, Promise: "readonly", Uint8Array: "readonly" },
    },
  },
  {
    files: ["public/sw*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.serviceworker, BUILD: "readonly", FILES: "readonly" } },
  },
];

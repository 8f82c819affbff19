const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  { ignores: ["**/vendor/**", ".cache/**", ".ci/**", "dist/**"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];

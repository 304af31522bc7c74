import js from "@eslint/js";
import globals from "globals";

export default [
  // Every other script is checked. tsconfig.json leaves out the same ones.
  { ignores: ["plots/internal/player/player.js", "templates/page/projector.js", "out/", "dist/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { ignores: ["**/*.test.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.test.js"], languageOptions: { globals: globals.nodeBuiltin } },
];

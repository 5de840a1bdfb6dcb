import js from "@eslint/js";
import a11y from "eslint-plugin-jsx-a11y";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["src/web/**/*.{ts,tsx}"],
    extends: [
      typescript.configs.strictTypeChecked,
      a11y.flatConfigs.recommended,
      hooks.configs["recommended-latest"],
    ],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "react-hooks/exhaustive-deps": "error",
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // A keyboard must be able to reach whatever scrolls or pans.
      "jsx-a11y/no-noninteractive-tabindex": ["error", { roles: ["group", "log", "tabpanel"] }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
          message: "A player's text must stay text.",
        },
        {
          selector: 'CallExpression[callee.name=/^tn?$/][arguments.0.raw!=/^"/]',
          message: "tools/messages.py finds only a literal in double quotes.",
        },
      ],
    },
  },
  // Parts of a test run in the page.
  { files: ["tests/web/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // What users type or paste must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  { files: ["page/**", "file/**"], languageOptions: { globals: globals.browser } },
  { files: ["browser/**", "file/bundle.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// The compat plugin holds globals to the browsers that package.json lists, and tsconfig.json's `lib`
// holds the language. The rules below add what neither sees, such as the members of an element.
const TOO_NEW = /^(aria[A-Z]\w+|role|inert|popover|(show|hide|toggle)Popover|showModal|submitter|requestSubmit|checkVisibility)$/;

export default [
  { ignores: [".*/"] },
  js.configs.recommended,
  { files: ["static/**"], ...compat.configs["flat/recommended"] },
  {
    files: ["static/**"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "no-restricted-globals": ["error", "AbortSignal", "HTMLDialogElement"],
      "no-restricted-syntax": [
        "error",
        { selector: `MemberExpression[property.name=${TOO_NEW}]`, message: "Safari 15 or Firefox 115 lacks this." },
        { selector: "StaticBlock", message: "Safari 15 cannot parse this." },
      ],
    },
  },
  { files: ["templates/**"], languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];

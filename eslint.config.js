import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// The compat plugin holds globals to the browsers that package.json lists, and tsconfig.json's `lib`
// holds the language. The rules below add what neither sees, such as the members of an element.
const TOO_NEW = /^(aria[A-Z]\w+|role|inert|popover|(show|hide|toggle)Popover|showModal|submitter|requestSubmit|checkVisibility)$/;
const TOO_NEW_SYNTAX = [
  { selector: `MemberExpression[property.name=${TOO_NEW}]`, message: "Safari 15 or Firefox 115 lacks this." },
  { selector: "StaticBlock", message: "Safari 15 cannot parse this." },
];

// Text for people must go through gettext. It is known by its look (a capitalised word, or a word
// beside a space), or by where it is put. Selectors, class lists and keys' names only look like it.
const PROSE = /^[A-Z][a-z]+(?![-\w])|[A-Za-z]{2} | [A-Za-z]{2}/;
const textLike = (pattern) => `:matches(Literal[value=${pattern}]:not([regex]), TemplateLiteral:has(> TemplateElement[value.cooked=${pattern}]))`;
const NOT_TO_TRANSLATE = [
  "CallExpression[callee.name=/^([np]?gettext|find|matchMedia)$/] > *",
  "CallExpression[callee.property.name=/^(querySelector(All)?|matches|closest)$/] > *",
  "Property[key.name=/^(class|classes|transform)$/] *",
  "VariableDeclarator[id.name=/^(look|CONTROLS|STEP_KEYS)$/] *",
  "CallExpression[callee.name='art'] > *",
  "Property > .key",
  "BinaryExpression[operator=/^[!=]==$/] > *",
  "BinaryExpression[operator='in'] > *",
].join(", ");
const SHOWN = [
  "AssignmentExpression[left.property.name=/^(textContent|title|placeholder)$/] > .right",
  "Property:matches([key.value='aria-label'], [key.name=/^(title|alt|placeholder)$/]) > .value",
  "CallExpression[callee.name=/^make(Svg)?$/] > .arguments:not(:first-child)",
  "CallExpression[callee.name=/^(announce|showNotice|labels|sentences)$/] > .arguments",
].join(", ");
const UNTRANSLATED = `:matches(${textLike(PROSE)}:not(${NOT_TO_TRANSLATE}), ${textLike(/[A-Za-z]{2}/)}:matches(${SHOWN}))`;

export default [
  { ignores: [".*/", "static/locale/", "static/site/bundle.js"] },
  js.configs.recommended,
  { files: ["static/**"], ...compat.configs["flat/recommended"] },
  {
    files: ["static/**"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "no-restricted-globals": ["error", "AbortSignal", "HTMLDialogElement"],
      "no-restricted-syntax": ["error", ...TOO_NEW_SYNTAX, { selector: UNTRANSLATED, message: "Put this text through gettext." }],
    },
  },
  // The admin is in English.
  { files: ["static/curation/**"], rules: { "no-restricted-syntax": ["error", ...TOO_NEW_SYNTAX] } },
  { files: ["templates/**"], languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: globals.nodeBuiltin } },
];

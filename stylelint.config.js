// Holds the style sheets to the browsers that package.json lists.

// A page is whole without these, so an older browser may pass over them.
const OPTIONAL = ["css-focus-visible", "css-scrollbar", "css-touch-action"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignore: OPTIONAL, ignorePartialSupport: true }],
    // The plugin passes over these.
    "function-disallowed-list": ["color-mix", "light-dark"],
    "selector-pseudo-class-disallowed-list": ["modal", "popover-open", "user-invalid"],
    "declaration-property-value-disallowed-list": { "overflow-wrap": ["anywhere"], "/^overflow/": ["clip"] },
  },
};

// Checks that the oldest browsers of package.json have all that the stylesheets use.

// A browser that lacks one of these shows the page a little less finely, and no worse.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.align-content.flex_context.safe_unsafe",
  "properties.color-scheme.only_light",
  "properties.forced-color-adjust",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-webkit-slider-thumb",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    // Safari before 17.2 drops a nested rule that starts with a letter.
    "selector-nested-pattern": "^[^a-zA-Z]",
    "declaration-property-value-disallowed-list": {
      // Safari takes nothing but the line in this shorthand.
      "text-decoration": ["/ /"],
      // client_files.py rewrites a pair of hex colours, and no other.
      "/./": ["/light-dark\\((?!#\\w+, #\\w+\\))/"],
    },
  },
};

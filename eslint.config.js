// What Biome does not check: the length of comments and strings, and that the oldest browsers of
// package.json have all that the scripts use. The language itself is held to ES2023 by tsc.

import compat from "eslint-plugin-compat";

// The plugin sees neither static methods nor those of an element.
const TOO_NEW = `AbortSignal.any Response.json URL.canParse URL.parse checkVisibility showPopover
  startViewTransition setHTMLUnsafe`.split(/\s+/);

const refused = (name) => {
  const [property, object] = name.split(".").reverse();
  return { ...(object && { object }), property, message: "Safari 16.5 lacks it." };
};

export default [
  {
    files: ["src/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2023 },
    rules: {
      "max-len": ["error", 100],
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...TOO_NEW.map(refused)],
    },
  },
];

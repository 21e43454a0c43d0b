// What pages and the shell say to each other. Only the type checker loads this file.

/**
 * @typedef {object} PageContext
 * @property {string[]} parts of the address after the page's name
 * @property {AbortSignal} signal aborted when the player leaves
 * @property {(mayLeave: () => boolean | Promise<boolean>) => void} guard asked before they do
 *
 * @typedef {object} Page
 * @property {string} title
 * @property {HTMLElement} element
 * @property {string} [under] if it belongs to another listed page than its route does
 * @property {() => void} [shown] called once it is in the document, to place the focus
 *
 * @typedef {object} Route
 * @property {string} name
 * @property {() => Promise<{page: (context: PageContext) => Page | Promise<Page>}>} page
 *   may throw a `Refusal`
 * @property {string[]} styles
 * @property {string} [under] the name of the listed page that it belongs to
 */

/**
 * @typedef {{label: string, icon: string, pages: Record<string, string>}} MenuEntry With the label
 *   of
 *   each page by its name.
 */

/**
 * Something that a player can do. With `href` it is a link.
 * @typedef {object} Command
 * @property {string} label
 * @property {string} [icon] a path, such as one of `ICONS`
 * @property {() => unknown} [run] may be async; a `Refusal` that it throws is shown
 * @property {string} [href]
 * @property {() => boolean} [enabled]
 * @property {boolean} [quick] meant to be pressed again and again, so a double tap counts twice
 */

export {};

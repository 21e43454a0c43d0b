// Every string that people see or hear passes through here. The first arguments are plain string
// literals, so that Babel can extract them; `{name}` stands for one of the values.

/**
 * @typedef {Record<string, string | number>} Values
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} messages
 *   by English text, after `context\u0004` where there is one; plurals by their CLDR category
 */

/** The tag to give to Intl, for dates and numbers. */
export let language = "en-GB";
/** @type {Catalogue["messages"]} */
let messages = {};

/** Called once, before any module that shows words is run. @param {Catalogue} catalogue */
export function useCatalogue(catalogue) {
  ({ language, messages } = catalogue);
}

/** @param {string} template @param {Values} values */
const format = (template, values) =>
  template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/** @param {string} key */
const sentence = (key) => (typeof messages[key] === "string" ? messages[key] : "");

/** @param {string} text @param {Values} values */
export const t = (text, values = {}) => format(sentence(text) || text, values);

/**
 * For English that has more than one meaning.
 * @param {string} context @param {string} text @param {Values} values
 */
export const tc = (context, text, values = {}) =>
  format(sentence(`${context}\u0004${text}`) || text, values);

/**
 * The form that suits the count, which is also the value `{count}`.
 * @param {string} one @param {string} other @param {number} count @param {Values} values
 */
export function tn(one, other, count, values = {}) {
  const forms = messages[one];
  const translated =
    typeof forms === "object" &&
    (forms[new Intl.PluralRules(language).select(count)] ?? forms.other);
  return format(translated || (count === 1 ? one : other), { count, ...values });
}

/** "a, b and c". @param {Iterable<string>} items @param {"conjunction" | "disjunction"} type */
export const listed = (items, type = "conjunction") =>
  new Intl.ListFormat(language, { type }).format(items);

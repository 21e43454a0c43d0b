// Every string that people see or hear passes through here. The first arguments are plain string
// literals, so that Babel can extract them; `{name}` stands for one of the values.

/** @typedef {Record<string, string | number>} Values */

/** English can stand in for the first part of a catalogue. The later one waits as a module does. */
const PATIENCE_MS = { "": 10_000, ".later": 60_000 };
/** The order in which a catalogue lists the plural forms that its language has. */
const FORMS = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);

/** The tag to give to Intl, for dates and numbers, and to the engine. */
export let language = "en-GB";
/**
 * By the digest of the English, after `context\u0004` where there is one.
 * @type {Record<string, string | string[]>}
 */
let messages = {};

/** The codes of the languages that the game speaks. */
export const LANGUAGES = [
  "en",
  ...(document.documentElement.dataset.languages?.match(/\S+/g) ?? []),
];

/** Of the language that is shown. */
export const languageCode = () => language.replace(/^en-GB$/, "en");

/** Read here, and not through settings.js, since every other module needs its words as it loads. */
function chosenLanguage() {
  try {
    const folder = `castlewall:${new URL(".", location.href).pathname}:`;
    const area = localStorage.getItem(`${folder}-begun`) ? folder : "castlewall";
    let key = `${area}/settings`;
    while (localStorage.getItem(`${key}~`)) key += "~";
    return JSON.parse(localStorage.getItem(key) ?? "").data.language;
  } catch {}
}

/** The player's choice, or else the first of the browser's languages that the game speaks. */
export function wantedLanguage() {
  const preferred = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return [chosenLanguage(), ...preferred].find((code) => LANGUAGES.includes(code)) ?? "en";
}

/** What was wanted when the page began. If that could not be fetched, English is shown. */
export const firstWanted = wantedLanguage();

/** @param {string} code @param {"" | ".later"} part @returns {Promise<typeof messages>} */
export async function fetchCatalogue(code, part = "") {
  if (code === "en") return {};
  // A browser that lacks this has still to be told, in its language, that it is too old.
  const signal = AbortSignal.timeout?.(PATIENCE_MS[part]);
  return (await fetch(`app/client/languages/${code}${part}.json`, { signal })).json();
}

export async function loadCatalogue() {
  if (firstWanted === "en") return;
  try {
    messages = await fetchCatalogue(firstWanted);
    language = document.documentElement.lang = firstWanted;
  } catch {}
}

/** @type {Promise<unknown> | undefined} */
let later;

/**
 * client_bundle.py puts this round each `import()` of a module whose sentences come later.
 * @template T
 * @param {() => Promise<T>} importing
 */
export async function laterWords(importing) {
  later ??= fetchCatalogue(languageCode(), ".later").then(
    (more) => Object.assign(messages, more),
    () => {
      later = undefined;
      throw new TypeError("The words of an import did not come."); // as if the module had not
    },
  );
  await later;
  return importing();
}

/** @param {string} template @param {Values} values */
const format = (template, values) =>
  template.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));

/** The digest is that of client_files.py. @param {string} english */
function entryFor(english) {
  if (language === "en-GB") return;
  let digest = 0;
  for (const letter of english) digest = (digest * 131 + Number(letter.codePointAt(0))) % 268435399;
  return messages[digest.toString(16)];
}

/** @param {string} english */
function sentence(english) {
  const entry = entryFor(english);
  return typeof entry === "string" ? entry : "";
}

/** @param {string} text @param {Values} values */
export const t = (text, values = {}) => format(sentence(text) || text, values);

/**
 * For English that has more than one meaning.
 * @param {string} context @param {string} text @param {Values} values
 */
export const tc = (context, text, values = {}) =>
  format(sentence(`${context}\u0004${text}`) || text, values);

/** A name that stands in a data file, and not in the source. @param {string} name */
export const translatedName = (name) => sentence(`name\u0004${name}`) || name;

/**
 * The form that suits the count, which is also the value `{count}`.
 * @param {string} one @param {string} other @param {number} count @param {Values} values
 */
export function tn(one, other, count, values = {}) {
  const forms = entryFor(one);
  const translated = Array.isArray(forms) && (forms[formFor(count)] ?? forms.at(-1));
  return format(translated || (count === 1 ? one : other), { count, ...values });
}

/** @param {number} count */
function formFor(count) {
  const rules = new Intl.PluralRules(language);
  const { pluralCategories } = rules.resolvedOptions();
  return FORMS.filter((form) => pluralCategories.includes(form)).indexOf(rules.select(count));
}

/** "a, b and c". @param {Iterable<string>} items @param {"conjunction" | "disjunction"} type */
export const listed = (items, type = "conjunction") =>
  new Intl.ListFormat(language, { type }).format(items);

/**
 * One after another, leaving out any that is empty. Japanese puts no space between them.
 * @param {unknown[]} parts
 */
export const sentences = (...parts) =>
  joined(parts, (first, next) => tc("sentences", "{first} {next}", { first, next }));

/** What stands between a sentence and the next, where they cannot be one string. */
export const sentenceGap = () => tc("sentences", "{first} {next}", { first: "", next: "" });

/** "a, b, c". @param {unknown[]} parts */
export const withCommas = (...parts) =>
  joined(parts, (first, next) => tc("list", "{first}, {next}", { first, next }));

/** @param {unknown[]} parts @param {(first: string, next: string) => string} join */
const joined = (parts, join) =>
  parts
    .filter(Boolean)
    .map(String)
    .reduce((first, next) => (first ? join(first, next) : next), "");

/**
 * The notes that were saved with a board or a pack, unless they are in another language by now.
 * @param {{notes?: string[], language?: string}} saved
 */
export const stillWorded = ({ notes = [], language: theirs = "en-GB" }) =>
  theirs === language ? notes : [];

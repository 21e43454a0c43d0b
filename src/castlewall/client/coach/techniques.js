// The names of the coach's techniques. The engine writes their files, in each language.

import { askServer } from "../platform/server.js";
import { languageCode } from "../platform/words.js";

/** @typedef {{id: string, name: string, tier: string, effort: number, idea: string}} Technique */

/** @param {"techniques" | "lessons"} kind */
export const fetchTaught = (kind) => askServer(`app/client/lessons/${languageCode()}.${kind}.json`);

/** @type {Technique[]} */
const all = await fetchTaught("techniques");

export const NAMES = Object.fromEntries(all.map(({ id, name }) => [id, name]));

/** In the order in which they are best learnt. A search names a step, but cannot be learnt. */
export const TECHNIQUES = all.filter(({ id }) => id !== "search");

/** @param {string} rule */
export const lessonOf = (rule) =>
  TECHNIQUES.some(({ id }) => id === rule) ? `#/lesson/${rule}` : undefined;

/** The hardest technique of these steps that has a lesson. @param {{rule: string}[]} steps */
export const hardestIn = (steps) =>
  TECHNIQUES.findLast(({ id }) => steps.some(({ rule }) => rule === id))?.id;

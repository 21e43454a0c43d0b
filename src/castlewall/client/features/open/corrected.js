// A picture is never stored, but what a person has corrected in its reading outlasts a reload.

/** @import {TabRecord} from "../../saves/tab.js" */
import { tabRecord } from "../../saves/tab.js";

/** The boards' links, until they are played. @type {TabRecord<string>} */
export const corrected = tabRecord("corrected-boards");

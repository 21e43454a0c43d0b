// A saved game at a glance, for lists.

/** @import {Save} from "../saves/types.js" */
import { picture } from "../board/picture.js";
import { marksOf } from "../board/spots.js";
import { positionOf } from "../board/timeline.js";
import { t } from "../platform/words.js";
import { isUnfinished } from "../saves/save.js";

/** @param {Save} save */
export const thumbnail = ({ puzzle, timeline }) =>
  picture(puzzle, { marks: marksOf(positionOf(timeline).sheet) });

/** @param {Save} save */
export const progressWords = (save) =>
  [(save.solved || save.solve) && t("Solved"), isUnfinished(save) && t("In progress")]
    .filter(Boolean)
    .join(" · ") || t("Not begun");

import { t } from "../../platform/words.js";

/**
 * What each lesson says before the player tries it, by technique.
 * @type {Record<string, string>}
 */
export const TEACHING = {
  "loose-end": t(
    "The wall is a loop, so it cannot stop anywhere. Find a loose end, and count its ways on. " +
      "If clues and the edge leave just one, the wall goes there.",
  ),
  "two-or-none": t(
    "A cell has two segments or none. So the wall cannot run into a cell that has its two " +
      "already, nor into one that has no second way out. Rule those out, and a loose end may " +
      "have one way left.",
  ),
  "sides-differ": t(
    "Think of the grid’s corners, where cells meet. Those of a white clue are inside the wall; " +
      "those of a black clue, and all on the edge, are outside. Between an inside corner and an " +
      "outside one next to it, there must be wall.",
  ),
  "corner-sides": t(
    "Step from a corner that you know to the next one. If you cross wall, the side changes. If " +
      "no wall can be there, it stays the same. That finds new places where inside faces " +
      "outside.",
  ),
  "ray-no-slack": t(
    "Count the places along a ray that could still hold a segment; clues break it up. If " +
      "there are only as many as its number still needs, they are all wall.",
  ),
  "ray-full": t(
    "Once a ray has as many segments as its number, it can take no more. Wall that meets the " +
      "ray must then cross it or turn away, which often leaves a loose end one way on.",
  ),
  "sides-agree": t(
    "Wall always has the inside on one hand and the outside on the other. So none can run " +
      "between two corners that are both inside, or both outside. That takes room from rays and " +
      "loose ends.",
  ),
  "cut-off": t(
    "The inside is all one piece, and every outside corner has a way to the edge. So a corner " +
      "that is walled off from the inside is outside, and one walled off from the edge is " +
      "inside.",
  ),
  "early-loop": t(
    "Follow a piece of wall to both its ends. If joining them would close a loop and leave " +
      "other wall out, that link stays empty, and the ends must go elsewhere.",
  ),
  bottleneck: t(
    "Every patch of inside must join the rest, and every patch of outside must reach the edge. " +
      "If the shaded patch can do that through only one corner, that corner is on its side.",
  ),
  "two-arrows": t(
    "When two arrows on one line point the same way, the one behind counts all that the one in " +
      "front does. Subtract their numbers: what is left lies between the two clues.",
  ),
  "ray-most": t(
    "A loose end on a ray takes just one more segment, so it cannot use the places on both " +
      "sides of it. The ray then holds less than it seems to. If its number needs all of that, " +
      "fill the rest.",
  ),
  "ray-least": t(
    "A loose end that can only turn along a ray will add a segment to it, whichever way it " +
      "goes. Count that one now. If it uses up the number, the rest of the ray is empty.",
  ),
  "ray-stretches": t(
    "Clues and crosses cut a ray into stretches. Wall in a stretch must be able to turn off at " +
      "both its ends, so only some ways of laying the number will fit. Draw what all of them " +
      "share.",
  ),
  "crossing-arrows": t(
    "Where two rays cross, the wall cannot run straight along both. If each ray can leave only " +
      "one link empty, the wall must turn in that cell. That uses up both spare links, so the " +
      "rest of both rays is wall.",
  ),
  "even-crossings": t(
    "Walk the dashed line from one known corner to another. If both are on one side, you " +
      "cross wall an even number of times; if not, an odd number. Add the crossings that are " +
      "drawn to those that arrows still need. If one link is left, it sets the total right.",
  ),
  "wide-bottleneck": t(
    "Corners with no wall possible between them are all on one side, so treat them as one. If " +
      "a patch can get out only through such a group, the whole group is on its side.",
  ),
  gate: t(
    "A ray that is nearly all wall is a fence. If the inside or the outside has to get through " +
      "it, the ray’s one empty link is the gate, and must be there. The rest of the ray is wall.",
  ),
  "whole-board": t(
    "A loop has as many segments as cells. Add up numbers that count different links: the " +
      "wall is at least that long. If only that many cells are left, it visits them all, and " +
      "has no segment that those numbers do not count.",
  ),
  "ray-bottleneck": t(
    "Every segment has the inside on one hand and the outside on the other. If a ray can get " +
      "its number only when one side reaches the shaded pocket, and the pocket has one way in, " +
      "that corner is on that side.",
  ),
  "ray-split": t(
    "When a ray has one segment or one gap left to place, each place for it settles the whole " +
      "ray. Try them. A place that would cut the inside in two, or seal off some of the " +
      "outside, is ruled out.",
  ),
  "what-if": t(
    "When nothing else works, suppose that a link is wall, or is empty, and follow the plain " +
      "steps in your head. If a rule breaks, the opposite is true. Try it where clues are tight.",
  ),
  "what-if-deep": t(
    "In hard puzzles a supposition may not break by plain steps alone. Go on inside it with " +
      "the patterns and bottlenecks that you know, until it does.",
  ),
  "what-if-nested": t(
    "Very rarely, a supposition stalls. Stay inside it and suppose a second thing. If that " +
      "breaks, its opposite holds for now, and may break the first. Trial, in the solver’s " +
      "tools, keeps track.",
  ),
};

export const KEY = t(
  "A dot marks a corner inside, a diamond one outside, and × a link with no wall.",
);

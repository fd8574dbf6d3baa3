/** What a drill shows beside its clues. */

import { h } from "/static/dom.js";
import { say } from "/static/words.js";

/** @import { Message } from "/static/protocol.d.ts" */

/** @typedef {{misses: {answer: string, clue: number}[], solved: boolean}} Drill */
/** @typedef {{request: Message, objections: Message[], explanation: Message[]}} DrillScene */

/** @param {DrillScene} drill */
export function explanationOf({ explanation }) {
  const steps = explanation.map((step) => h("li", {}, say(step)));
  const heading = h("b", {}, say("baseball.puzzle.how"));
  return steps.length > 0 && h("div", { class: "deduction" }, heading, h("ol", {}, steps));
}

/**
 * The latest wrong answer, or at the end the explanation.
 * @param {DrillScene} drill
 * @param {Drill} view
 */
export function notesOf(drill, { solved }) {
  const objection = !solved && drill.objections.at(-1);
  return [objection && h("p", { class: "objection" }, say(objection)), explanationOf(drill)];
}

/** What a drill shows beside its clues. */

import { h } from "/static/dom.js";
import { say } from "/static/words.js";

/** @import { Message } from "/static/protocol.d.ts" */

/** @typedef {{misses: {answer: string, clue: number}[], solved: boolean}} Drill */
/** @typedef {{request: Message, objections: Message[], explanation: Message[]}} DrillScene */

/**
 * @param {DrillScene} drill
 * @param {boolean} isOpen
 */
export function explanationOf({ explanation }, isOpen) {
  const steps = explanation.map((step) => h("li", {}, say(step)));
  const heading = h("summary", {}, say("baseball.puzzle.how"));
  return h("details", { class: "deduction", open: isOpen }, heading, h("ol", {}, steps));
}

/**
 * The rules at first, then what is wrong with the latest answer, and at the end the explanation.
 * @param {DrillScene} drill
 * @param {Drill} view
 */
export function notesOf(drill, { solved }) {
  const objection = !solved && drill.objections.at(-1);
  const isOver = drill.explanation.length > 0;
  return [
    objection && h("p", { class: "objection" }, say(objection)),
    isOver && explanationOf(drill, true),
    !(objection || isOver) && h("p", { class: "reminder" }, say("baseball.puzzle.rules")),
  ];
}

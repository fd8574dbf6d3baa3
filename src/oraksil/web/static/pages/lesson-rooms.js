/** The rooms in which this browser's players have left lessons halfway. */

import { player } from "../player.js";
import { recall, remember } from "../preferences.js";
import { ask, Refusal } from "../server.js";
import { say } from "../words.js";

/**
 * @param {string} game
 * @param {string} lesson
 */
function memoryOf(game, lesson) {
  return `lesson ${game} ${lesson} ${player?.id}`;
}

/**
 * @param {string} game
 * @param {string} lesson
 * @param {string | null} code Null once the lesson is finished.
 */
export function noteLessonRoom(game, lesson, code) {
  remember(memoryOf(game, lesson), code);
}

/**
 * The code of the room where it goes on. On another device, that room may have been finished,
 * deleted or taken on to the next lesson since.
 * @param {string} game
 * @param {import("../protocol.d.ts").LessonCard} lesson
 */
export async function roomOfLesson(game, { name, title }) {
  const code = recall(memoryOf(game, name), "");
  if (!code) return null;
  try {
    const { over, yours, caption } = await ask("GET", `/api/rooms/${code}`);
    return yours && !over && caption === say(`${game}.lessons.caption`, { title }) ? code : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

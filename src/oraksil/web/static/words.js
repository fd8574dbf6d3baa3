/** The words of the text files, with their placeholders filled as `text/translator.py` does. */

/** @import { Message } from "./protocol.d.ts" */

/** @type {Record<string, string>} */
const templates = {};

/** @param {Record<string, string>} words */
export function learn(words) {
  Object.assign(templates, words);
}

/**
 * Says `GAME.WORDING.KEY` in place of `GAME.KEY`, until the game's words are loaded again.
 * @param {string} game
 * @param {string} wording
 */
export function useWording(game, wording) {
  const prefix = `${game}.${wording}.`;
  for (const [key, words] of Object.entries(templates))
    if (key.startsWith(prefix)) templates[key.replace(prefix, `${game}.`)] = words;
}

/** @param {string} key */
export function knows(key) {
  return key in templates;
}

/**
 * `GAME.KEY` if the game puts a shared text in its own words.
 * @param {string} game
 * @param {string} key
 */
export function ownKey(game, key) {
  return knows(`${game}.${key}`) ? `${game}.${key}` : key;
}

/**
 * @param {string | Message} message
 * @param {Record<string, unknown>} details
 * @returns {string}
 */
export function say(message, details = {}) {
  if (typeof message !== "string") return say(message.key, message.details);
  if (!knows(message)) console.error(`There are no words for ${message}`);
  return (templates[message] ?? message).replace(/\{(\w+)(?::([^}]*))?\}/g, (_, name, form) =>
    formatted(details[name], form ?? ""),
  );
}

/** @param {...(string | false | null)} parts Joined by dots, leaving out the empty ones. */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {any} value
 * @param {string} form
 * @returns {string}
 */
function formatted(value, form) {
  if (Array.isArray(value))
    return formatted(value.map((each) => formatted(each, "")).join(", "), form);
  if (value?.key) return formatted(say(value), form);
  if (form.includes("|")) return `${formatted(value, ",")} ${form.split("|")[value === 1 ? 0 : 1]}`;
  if (form.includes("/")) return value + particle(String(value), form.split("/"));
  if (form === ",") return value.toLocaleString("en");
  if (form.endsWith(".1f")) return (form[0] === "+" && value >= 0 ? "+" : "") + value.toFixed(1);
  return String(value ?? "").padStart(form.startsWith("0") ? Number(form) : 0, "0");
}

const FINALS = 28;
const RIEUL = 8;
/** The digits and letters whose Korean names end in a consonant, and those names. */
const [SPELT, SPOKEN] = ["013678LMNR", "영일삼육칠팔엘엠엔알"];

/**
 * @param {string} word
 * @param {string[]} forms
 */
function particle(word, [afterConsonant, afterVowel]) {
  const letter =
    word
      .toUpperCase()
      .match(/[\p{L}\p{N}]/gu)
      ?.at(-1) ?? " ";
  const last = SPOKEN[SPELT.indexOf(letter)] ?? letter;
  const final = /[가-힣]/.test(last) ? (last.charCodeAt(0) - "가".charCodeAt(0)) % FINALS : 0;
  return final === 0 || (final === RIEUL && afterVowel === "로") ? afterVowel : afterConsonant;
}

/** Bridge's page. Each mode has a class of its own. */

import { RacePage } from "./race-page.js";
import { TurnsPage } from "./turns-page.js";

/** @import { Message } from "/static/protocol.d.ts" */

/** @typedef {{cell: number, score: number, place: number | null, bridge_cards: number, tools: Record<string, number>, collected: number[]}} Player */
/** @typedef {{turn: number | null, roll: number | null, steps: number | null, over: boolean, forward_only: boolean, track: string, players: Player[], resigned?: number[]}} View */
/** @typedef {{path: string, cells: number[], effects: Message[]}} Walk */
/** @typedef {{cells: [string, number, number][], bridges: number[][]}} Ground */
/** @typedef {Ground & {walks: Walk[], sums: {finish: number, tools: number}[]}} Scene */

export default new Proxy(TurnsPage, {
  construct: (_, [host, moment]) => new (moment.view.race ? RacePage : TurnsPage)(host, moment),
});

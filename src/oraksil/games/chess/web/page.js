/** Chess: the move list, typed moves, draws, and what each side has taken. */

import { fill, h, row } from "/static/dom.js";
import { GamePage } from "/static/game-page.js";
import { wantsMotion } from "/static/preferences.js";
import { play, REFUSED, tune } from "/static/sound.js";
import { nameOf, STEP_KEYS } from "/static/table/table.js";
import { confirm, form, iconButton, toast } from "/static/widgets.js";
import { say } from "/static/words.js";
import { Chessboard } from "./chessboard.js";
import { diagram, Pieces } from "./diagram.js";
import { LessonPage } from "./lesson-page.js";
import { MoveList, numberOf } from "./move-list.js";
import { PuzzleCoach } from "./puzzle-coach.js";
import { RunPage } from "./run-page.js";
import { unbroken } from "./unbroken.js";

/** @import { Tool } from "/static/game-page.js" */
/** @import { Replaying } from "/static/pages/replay.js" */
/** @import { Message } from "/static/protocol.d.ts" */

/**
 * @typedef {object} Ply A move, and the position that it left.
 * @property {string} squares A letter or a dot for each, from a1 along the ranks.
 * @property {string | null} move
 * @property {string | null} san
 * @property {string} turn
 * @property {number} number
 * @property {string[]} attacked The squares of kings that are under attack.
 * @property {string} captured
 * @property {Record<string, number>} score
 */
/** @typedef {{over: boolean, turn: string, offer: string | null, history: string[], chess960: boolean, clock: {increment: number} | null, puzzle?: {solver: string} | null}} View */
/** @typedef {{plies: Ply[], warning?: Message | null, task?: Message, may_agree?: boolean, may_claim?: boolean, claim_by?: string | null, solution?: Message, solution_from?: number}} Scene */
/** @typedef {{first: number, plies: (import("./move-list.js").Listed & {step: number})[], is_black_below: boolean}} Overview */

/**
 * It is called with `new`, like any game's page. A run of puzzles has a page of its own.
 * @param {import("/static/game-page.js").Host} host
 * @param {import("/static/game-page.js").Moment} moment
 */
export default function Page(host, moment) {
  if (moment.view.lesson) return new LessonPage(host, moment);
  return moment.view.run ? new RunPage(host, moment) : new ChessPage(host, moment);
}

/** @extends {GamePage<View, Scene>} */
class ChessPage extends GamePage {
  #pieces = new Pieces(this.host.supplies.pieces);
  #chessboard = new Chessboard(
    this.#pieces,
    (move) => this.host.act(move),
    () => this.#replay || this.#takeMissBack() || this.#look(null),
    () => this.host.refresh(),
  );
  #moves = new MoveList(
    (index) => this.#goTo(index),
    (index) => this.#goTo(index, true),
  );
  #stepper = row();
  /** @type {Replaying<Overview> | undefined} */
  #replay = Reflect.get(this.host, "replay");
  #typed = h("input", {
    placeholder: "e4, Nf3…",
    "aria-label": say("chess.web.type"),
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
  });
  /** @type {number | null} The earlier ply that is being looked at. */
  #looking = null;
  #isFlipped = false;
  /** @type {{step: number, number: number} | null} In a replay, the ply that was clicked. */
  #clicked = null;
  /** How many plies had been played when the last moment was shown. */
  #played = 0;
  /** @type {PuzzleCoach | null} Only while a puzzle is played. */
  #coach = null;

  /** @returns {import("./move-list.js").Listed[]} In a replay, those still to come as well. */
  get #plies() {
    return this.#replay?.overview.plies ?? this.moment.scene.plies;
  }

  /** The place among them of the match's own position. */
  get #latest() {
    const { view, scene } = this.moment;
    return this.#replay
      ? view.history.length - this.#replay.overview.first
      : scene.plies.length - 1;
  }

  get #shown() {
    return this.#looking ?? this.#latest;
  }

  get #ply() {
    return this.#moves.aside?.word.ply ?? this.#plies[this.#shown];
  }

  get #isBlackBelow() {
    const { view, seat, shared } = this.moment;
    const own = view.puzzle?.solver ?? this.#replay?.ownSeat ?? (shared ? null : seat);
    const isBlacks = own ? own === "black" : Boolean(this.#replay?.overview.is_black_below);
    return isBlacks !== this.#isFlipped;
  }

  /** @param {boolean} animates */
  async show(animates) {
    const { view, scene, events, can_act } = this.moment;
    if (!this.board.firstChild) this.#build();
    const kinds = events.map((event) => event.key.split(".").at(-1));
    const hasMoved = kinds.some((kind) => kind === "moved" || kind?.startsWith("castled"));
    this.#tellOfDecline();
    if (hasMoved)
      play(tune(scene.warning ? [520, 700] : kinds.length > 1 ? [330, 240] : [300], 0.06));
    const miss = events.find(({ key, details }) => key.startsWith("chess.puzzle.") && details.move);
    if (miss) play(REFUSED);
    if (miss && !this.#coach) toast(say(miss));
    this.#coach?.clear();
    const wasTakenBack = view.history.length < this.#played;
    this.#looking = this.#plyToOpenAt();
    this.#played = view.history.length;
    const opensPuzzle = Boolean(view.puzzle) && view.history.length === 1 && !events.length;
    const losesPremove = wasTakenBack && this.#chessboard.premove !== "";
    if (losesPremove) this.#chessboard.premove = "";
    // A wrong move stays where the player put it, until its refutation has come.
    if (miss && this.#coach) return this.#coach.explain(miss).then(() => this.#draw());
    this.#draw(animates && (hasMoved || opensPuzzle));
    if (view.over) await this.#coach?.explain(undefined);
    if (losesPremove || (can_act && !this.#chessboard.playPremove()))
      toast(say("chess.web.premove-dropped"));
  }

  /** Null for the latest. A puzzle's step may bring several plies, or its whole solution. */
  #plyToOpenAt() {
    const { solution_from } = this.moment.scene;
    if (!this.#replay) {
      if (solution_from === undefined) return null;
      return this.#played === this.#latest ? this.#looking : Math.max(solution_from, this.#played);
    }
    if (this.#clicked?.step !== this.#replay.position) this.#clicked = this.#moves.aside = null;
    const index = this.#clicked ? this.#clicked.number - this.#replay.overview.first : this.#latest;
    this.#clicked = null;
    return index < this.#latest ? index : null;
  }

  #tellOfDecline() {
    const { events, seat, shared } = this.moment;
    const declined = events.find((event) => event.key === "chess.event.declined");
    const side = /** @type {Message | undefined} */ (declined?.details.side)?.key.split(".").at(-1);
    if (side && (side !== seat || shared))
      toast(say("chess.web.declined", { name: nameOf("chess", this.moment, side) }));
  }

  #build() {
    const send = () => {
      const move = this.#typed.value.trim();
      if (move && this.host.act(move)) this.#typed.value = "";
    };
    const entry = form("with-button", send, this.#typed, h("button", {}, say("chess.web.move")));
    this.board.append(this.#chessboard.element);
    if (this.moment.view.puzzle && !this.#replay) {
      this.#coach = new PuzzleCoach(this.host.name, (slides) => this.#drawForCoach(slides));
      this.panel.append(this.#coach.element);
    }
    this.panel.append(this.#moves.element);
    if (!this.#replay) this.panel.append(h("div", { class: "entry" }, this.#stepper, entry));
  }

  /** @param {boolean} slides */
  #drawForCoach(slides) {
    const idea = this.#coach?.idea;
    if (idea && this.moment.view.over) {
      this.#looking = idea.ply;
      this.keepsake();
    }
    this.#draw(slides && wantsMotion());
    this.host.refresh();
  }

  /** Cuts a refutation short. Returns whether one was on the board. */
  #takeMissBack() {
    const wasShowing = Boolean(this.#coach?.stop());
    if (wasShowing) this.#drawForCoach(false);
    return wasShowing;
  }

  #draw(slides = false) {
    const { view, scene, legal, can_act, seat, shared } = this.moment;
    const { frame, idea } = this.#coach ?? {};
    const [last, shown] = [this.#latest, this.#shown];
    const moves = can_act && shown === last ? (legal ?? []) : [];
    const isInPlay = seat !== null && !shared && !view.over && !view.puzzle;
    this.#chessboard.isPast = shown !== last;
    this.#chessboard.ownSide = isInPlay ? seat : "";
    this.#chessboard.show(frame?.ply ?? this.#ply, frame ? [] : moves, this.#isBlackBelow, slides);
    this.#chessboard.mark(this.#moves.aside?.word.marks ?? this.#plies[shown].notes?.marks);
    for (const { squares, look } of frame?.marks ?? (idea?.ply === shown ? idea.marks : []))
      this.#chessboard.point(squares, look);
    const next = !frame && this.#plies[shown + 1]?.move;
    if (next && shown >= (scene.solution_from ?? Infinity)) this.#chessboard.point(next, "better");
    this.#moves.show(this.#plies, shown);
    fill(
      this.#stepper,
      iconButton("left", say("web.step-back"), shown > 0 ? () => this.#step(-1) : null),
      iconButton("right", say("web.step-on"), shown < last ? () => this.#step(1) : null),
    );
    if (this.#typed.form) this.#typed.form.hidden = !seat || view.over;
  }

  /**
   * In a replay, its header and its slider go there too.
   * @param {number} index
   */
  #goTo(index, isAside = false) {
    if (!isAside) this.#moves.aside = null;
    if (!this.#replay) return this.#look(index);
    const { first, plies } = this.#replay.overview;
    this.#clicked = { step: plies[index].step, number: first + index };
    this.#replay.jump(plies[index].step);
  }

  /** @param {number | null} index */
  #look(index) {
    this.#takeMissBack();
    const looking = index === null || index >= this.#latest ? null : Math.max(0, index);
    if (looking === this.#looking) return;
    this.#looking = looking;
    this.#draw();
    this.host.refresh();
  }

  /** @param {number} plies */
  #step(plies) {
    this.#look(this.#shown + plies);
  }

  /** @param {number} plies */
  stepAside(plies) {
    return this.#moves.stepAside(plies);
  }

  #flip() {
    this.#isFlipped = !this.#isFlipped;
    this.#draw();
  }

  /**
   * Whether the other side's offer stands and may be accepted, which needs a move by each side.
   * At one screen, the other is whoever is not to move.
   */
  get #isOfferedDraw() {
    const { view, scene, seat } = this.moment;
    return Boolean(seat && view.offer && view.offer !== seat && scene.may_agree);
  }

  status() {
    const { view, scene, can_act, seat } = this.moment;
    if (this.#coach?.frame) return say("chess.refuted.title");
    if (scene.solution) return unbroken(say(scene.solution));
    if (this.#coach && view.over) return "";
    if (this.#looking !== null)
      return say(
        this.#chessboard.premove ? "chess.web.premove-waits" : "chess.window.looking-back",
      );
    if (view.over) return "";
    const side = say(`chess.side.${view.turn}`);
    if (scene.task) return unbroken(say(scene.task));
    if (this.#chessboard.premove) return say("chess.web.premoved");
    if (scene.warning) return say(scene.warning);
    if (seat && view.offer === seat) return say(`chess.web.offered.${can_act ? "move" : "wait"}`);
    return can_act && view.history.length < 2 ? say("chess.web.how", { side }) : "";
  }

  question() {
    if (!this.#isOfferedDraw) return null;
    const name = nameOf("chess", this.moment, this.moment.view.offer ?? "");
    const no = () => this.host.act("decline");
    return { words: say("chess.web.offers", { name }), yes: () => this.host.act("draw"), no };
  }

  /** @returns {string[]} What this match has beyond the usual rules. */
  rules() {
    const { chess960, clock, puzzle } = this.moment.view;
    const topics = [
      chess960 && "chess960",
      clock && "clock",
      clock?.increment && "increment",
      puzzle && "puzzle",
    ];
    return topics.flatMap((topic) =>
      topic ? say(`chess.web.rules.${topic}`, { seconds: clock?.increment }) : [],
    );
  }

  /** A failed puzzle's solution is on the board, and the result must not cover it. */
  hasMoreToShow() {
    return Boolean(this.moment.scene.solution);
  }

  replayStatus() {
    const aside = this.#moves.aside?.word.ply;
    return aside ? say("chess.web.variation", { move: `${numberOf(aside)} ${aside.san}` }) : "";
  }

  replayTools() {
    return this.tools();
  }

  /** @returns {Tool[]} */
  tools() {
    const { view, scene, seat, can_act } = this.moment;
    /** @type {Tool} */
    const flip = { icon: "flip", label: say("chess.window.flip"), press: () => this.#flip() };
    if (!seat || view.over || view.puzzle) return [flip];
    const move = can_act && !this.#isOfferedDraw && scene.claim_by;
    let deed = move ? "claim-by" : "offer";
    if (this.#isOfferedDraw) deed = "accept";
    if (can_act && scene.may_claim) deed = "claim";
    const label = say(`chess.window.${deed}`, { move });
    const draw = async () => {
      if (deed !== "offer" || (await confirm(say("chess.web.offer-question"), label)))
        this.host.act(move ? `draw ${move}` : "draw", { isConfirmed: deed === "offer" });
    };
    const isLit = deed !== "offer";
    return [
      flip,
      {
        icon: "equal",
        label: isLit ? label : say("chess.web.draw"),
        press: view.offer === seat && !isLit ? null : draw,
        isLit,
      },
    ];
  }

  /** @param {string} seat */
  describe(seat) {
    const { captured, score } = this.#ply;
    const spoils = [...captured]
      .filter((letter) => this.#pieces.sideOf(letter) !== seat)
      .map((letter) => this.#pieces.picture(letter, true));
    const points = h("span", {}, say("chess.web.material", { points: score[seat] }));
    return {
      token: h("span", {
        class: `token ${seat}`,
        role: "img",
        "aria-label": say(`chess.side.${seat}`),
      }),
      note: [points, h("span", { class: "spoils" }, spoils)],
    };
  }

  keepsake() {
    const ply = this.moment.scene.plies.at(this.#coach?.idea?.ply ?? -1) ?? this.#ply;
    const picture = diagram(this.#pieces, ply, this.#isBlackBelow);
    return this.#coach?.illustrate(picture, this.#isBlackBelow) ?? picture;
  }

  /** @param {string} move */
  suggest(move) {
    this.#look(null);
    this.#chessboard.suggest(move);
  }

  takeBack() {
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  press({ key, code }) {
    const plies = STEP_KEYS[key] ?? { PageUp: -1, PageDown: 1 }[key];
    if (plies && !this.host.isReplay) this.#step(plies);
    else if (code === "KeyF") this.#flip();
    else return false;
    return true;
  }
}

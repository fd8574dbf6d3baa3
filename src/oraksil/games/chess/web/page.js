/** Chess: the move list, typed moves, draws, and what each side has taken. */

import { fill, h, row } from "/static/dom.js";
import { GamePage } from "/static/game-page.js";
import { play, REFUSED, tune } from "/static/sound.js";
import { nameOf, STEP_KEYS } from "/static/table/table.js";
import { confirm, form, iconButton, toast } from "/static/widgets.js";
import { say } from "/static/words.js";
import { Chessboard } from "./chessboard.js";
import { diagram, Pieces } from "./diagram.js";
import { MoveList } from "./move-list.js";

/** @import { Tool } from "/static/game-page.js" */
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
/** @typedef {{over: boolean, turn: string, offer: string | null, history: string[], puzzle?: object | null}} View */
/** @typedef {{plies: Ply[], warning?: Message | null, task?: Message, may_agree?: boolean, may_claim?: boolean, claim_by?: string | null}} Scene */

/** @extends {GamePage<View, Scene>} */
export default class ChessPage extends GamePage {
  #pieces = new Pieces(this.host.supplies.pieces);
  #chessboard = new Chessboard(
    this.#pieces,
    (move) => this.host.act(move),
    () => this.#look(null),
    () => this.host.refresh(),
  );
  #moves = new MoveList((index) => this.#look(index));
  #stepper = row();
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
  /** An offer of a draw stands until the next move, so declining it only hides the question. */
  #hasDeclined = false;

  get #ply() {
    const { plies } = this.moment.scene;
    return plies[this.#looking ?? plies.length - 1];
  }

  get #isBlackBelow() {
    return (this.moment.seat === "black" && !this.moment.shared) !== this.#isFlipped;
  }

  /** @param {boolean} animates */
  async show(animates) {
    const { view, scene, events, can_act } = this.moment;
    if (!this.board.firstChild) this.#build();
    const kinds = events.map((event) => event.key.split(".").at(-1));
    const hasMoved = kinds.some((kind) => kind === "moved" || kind?.startsWith("castled"));
    if (kinds.includes("declined") && hasMoved && can_act) toast(say("chess.web.declined"));
    if (hasMoved)
      play(tune(scene.warning ? [520, 700] : kinds.length > 1 ? [330, 240] : [300], 0.06));
    if (!this.#isOfferedDraw) this.#hasDeclined = false;
    const miss = events.find((event) => event.key === "chess.puzzle.wrong");
    if (miss) toast(say(miss));
    if (miss) play(REFUSED);
    this.#looking = null;
    const opensPuzzle = Boolean(view.puzzle) && view.history.length === 1 && !events.length;
    this.#draw(animates && (hasMoved || opensPuzzle));
    if (can_act) this.#chessboard.playPremove();
  }

  #build() {
    const send = () => {
      const move = this.#typed.value.trim();
      if (move && this.host.act(move)) this.#typed.value = "";
    };
    const entry = form("with-button", send, this.#typed, h("button", {}, say("chess.web.move")));
    this.board.append(this.#chessboard.element);
    this.panel.append(
      this.#moves.element,
      h("div", { class: "entry", hidden: this.host.isReplay }, this.#stepper, entry),
    );
  }

  #draw(slides = false) {
    const { view, scene, legal, can_act, seat, shared } = this.moment;
    const [last, shown] = [scene.plies.length - 1, this.#looking ?? scene.plies.length - 1];
    const moves = can_act && shown === last ? (legal ?? []) : [];
    const isInPlay = seat !== null && !shared && !view.over && !view.puzzle && shown === last;
    this.#chessboard.ownSide = isInPlay ? seat : "";
    this.#chessboard.show(this.#ply, moves, this.#isBlackBelow, slides);
    this.#moves.show(scene.plies, shown);
    fill(
      this.#stepper,
      iconButton("left", say("web.step-back"), shown > 0 ? () => this.#step(-1) : null),
      iconButton("right", say("web.step-on"), shown < last ? () => this.#step(1) : null),
    );
    if (this.#typed.form) this.#typed.form.hidden = !seat || view.over;
  }

  /** @param {number | null} index */
  #look(index) {
    const last = this.moment.scene.plies.length - 1;
    const looking = index === null || index >= last ? null : Math.max(0, index);
    if (looking === this.#looking) return;
    this.#looking = looking;
    this.#draw();
    this.host.refresh();
  }

  /** @param {number} plies */
  #step(plies) {
    this.#look((this.#looking ?? this.moment.scene.plies.length - 1) + plies);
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
    if (this.#looking !== null) return say("chess.window.looking-back");
    if (view.over) return "";
    const side = say(`chess.side.${view.turn}`);
    if (scene.task) return say(scene.task);
    if (this.#chessboard.premove) return say("chess.web.premoved");
    if (scene.warning) return say(scene.warning);
    if (seat && view.offer === seat) return say(`chess.web.offered.${can_act ? "move" : "wait"}`);
    return can_act && view.history.length < 2 ? say("chess.web.how", { side }) : "";
  }

  question() {
    if (!this.#isOfferedDraw || this.#hasDeclined) return null;
    const name = nameOf("chess", this.moment, this.moment.view.offer ?? "");
    const no = () => {
      this.#hasDeclined = true;
      this.host.refresh();
    };
    return { words: say("chess.web.offers", { name }), yes: () => this.host.act("draw"), no };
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
        this.host.act(move ? `draw ${move}` : "draw");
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
      note: [points, spoils.length > 0 && h("span", { class: "spoils" }, spoils)],
    };
  }

  keepsake() {
    return diagram(this.#pieces, this.moment.scene.plies.at(-1) ?? this.#ply, this.#isBlackBelow);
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

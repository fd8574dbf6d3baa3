/** Number baseball: who is asked for what, and the scoreboard. */

import { fill, h } from "/static/dom.js";
import { GamePage } from "/static/game-page.js";
import { play, tune } from "/static/sound.js";
import { nameOf } from "/static/table/table.js";
import { withNames } from "/static/table/with-names.js";
import { button, confirm } from "/static/widgets.js";
import { say } from "/static/words.js";
import { AnswerPad } from "./answer-pad.js";
import { explanationOf, notesOf } from "./drill.js";
import { jot, jottingsOf } from "./jottings.js";
import { Keypad } from "./keypad.js";
import { Notepad } from "./notepad.js";
import { callOf, history, lamps, slots } from "./scoreboard.js";

/** @import { Message, PageState } from "/static/protocol.d.ts" */
/** @import { Drill, DrillScene } from "./drill.js" */
/** @import { Clue, Count } from "./scoreboard.js" */

/**
 * @typedef {object} View
 * @property {number} digits
 * @property {Clue[]} guesses
 * @property {string | null} secret
 * @property {boolean} over
 * @property {{phase: string, answers: Clue[], asked: string | null, confided?: boolean} | null} duel
 * @property {{phase: string, ready: string[], guesses: Record<string, Clue[]>, secrets: Record<string, string | null>} | null} versus
 * @property {Drill} [drill]
 */

/** @typedef {{answers: Count[], inning: Message | null, drill: DrillScene | null}} Scene */

/** A whole duel fits. */
const ROWS_ON_THE_CARD = 9;

/** @extends {GamePage<View, Scene>} */
export default class BaseballPage extends GamePage {
  #display = h("div", { class: "display" });
  #history = h("div", {
    class: "history",
    tabindex: 0,
    role: "group",
    "aria-label": say("web.log"),
  });
  #pad = h("div", { class: "pad" });
  #notepad = new Notepad(this.host.name, () => this.#draw());
  #keypad = new Keypad(
    () => this.#draw(),
    () => this.#submit(),
  );
  #answerPad = new AnswerPad(
    () => this.#draw(),
    (action) => this.host.act(action),
  );
  #showsNotes = false;
  /** In a duel, the player may keep their secret in their head instead. */
  #confides = this.moment.view.guesses.length === 0;
  /** @type {Clue | undefined} */
  #latest;

  get #task() {
    const { view, seat } = this.moment;
    if (view.over || !seat) return "watch";
    if (view.versus?.phase === "secret")
      return view.versus.ready.includes(seat) ? "guess" : "secret";
    if (view.duel && !view.duel.confided && this.#confides) return "secret";
    return view.duel?.phase === "answer" || view.duel?.phase === "correct" ? "answer" : "guess";
  }

  /** The coach does not know the player's secret, so it can neither choose it nor answer for it. */
  get #takesHint() {
    return this.#task !== "secret" && !this.moment.view.duel?.asked;
  }

  /** Against a person the room offers Resign instead, and a challenge or a heat is played out. */
  get #mayGiveUp() {
    const { caption, can_resign, party } = /** @type {Partial<Omit<PageState, "events">>} */ (
      this.moment
    );
    const isChallenge = /^(daily|challenge)\./.test(caption?.key ?? "");
    return (
      this.#task !== "watch" && !(this.moment.view.versus || can_resign || isChallenge || party)
    );
  }

  /** @returns {Record<string, Clue[]>} Each seat's guesses. */
  get #sides() {
    const { guesses, duel, versus } = this.moment.view;
    return versus?.guesses ?? (duel ? { 1: guesses, 2: duel.answers } : { 1: guesses });
  }

  /** The table of each side's guesses. */
  #tries(mostRows = Infinity) {
    const { drill, over } = this.moment.view;
    const names = Object.keys(this.#sides).map((seat) => nameOf("baseball", this.moment, seat));
    return history(
      names,
      Object.values(this.#sides),
      mostRows,
      over ? 0 : drill?.misses.at(-1)?.clue,
    );
  }

  /** @param {boolean} animates */
  async show(animates) {
    const { view, scene, seat, shared, events } = this.moment;
    scene.verdict &&= withNames("baseball", this.moment, scene.verdict);
    if (!this.board.firstChild) this.board.append(this.#display, this.#history);
    const sides = Object.values(this.#sides);
    const inOrder = sides[0].flatMap((_, inning) => sides.flatMap((clues) => clues[inning] ?? []));
    // The clues of a drill were given, so none of them is a pitch to call.
    const own = view.drill ? [] : seat && !shared ? this.#sides[seat] : inOrder;
    const isNews = own.at(-1)?.guess !== this.#latest?.guess;
    this.#latest = own.at(-1);
    if (this.#keypad.isSent && events.length) this.#keypad.clear();
    const isRematch = events.some((event) => event.key === "server.event.rematch");
    if (isRematch) this.#confides = true;
    if (view.over) this.#keypad.clear();
    if (view.over || isRematch) this.#notepad.clear();
    this.#notepad.open(seat, view.digits);
    this.#draw();
    this.#history.scrollTo(0, view.drill ? 0 : this.#history.scrollHeight);
    this.#display.classList.toggle("fresh", animates && isNews);
    if (isNews && this.#latest && events.length) {
      const { strikes, balls } = this.#latest;
      const pitches = [...Array(strikes).fill(880), ...Array(balls).fill(587)];
      play(tune(pitches.length ? pitches : [220], 0.13));
    }
  }

  #draw() {
    const { view, scene, shared, can_act } = this.moment;
    const [task, { typed }] = [this.#task, this.#keypad];
    const asked = task === "answer" && view.duel?.asked;
    const showsLatest = !typed && !asked && task !== "secret";
    const latest = (view.drill ? view.secret : this.#latest?.guess) ?? "";
    const digits = task === "secret" && shared ? "●".repeat(typed.length) : typed;
    const count = asked ? this.#answerPad.count : showsLatest ? this.#latest : undefined;
    fill(
      this.#display,
      slots(asked || (showsLatest ? latest : digits), view.digits, showsLatest),
      task === "secret" && h("p", {}, say("baseball.duel.my-secret")),
      task !== "secret" && !view.drill && lamps(count, view.digits),
      view.secret && !view.over && h("p", {}, say("baseball.secret", { secret: view.secret })),
      scene.inning && h("p", { class: "inning" }, say(scene.inning)),
    );
    fill(
      this.#history,
      this.#tries(),
      view.drill && scene.drill && notesOf(scene.drill, view.drill),
    );
    this.#keypad.digits = view.digits;
    const send = view.drill ? "baseball.puzzle.answer" : "baseball.web.pitch";
    const label = say(task === "secret" ? "baseball.web.set" : send);
    const mayConfide = view.duel && !view.duel.confided;
    fill(
      this.#pad,
      task === "answer" && view.duel && this.#answerPad.draw(view.duel, view.digits, scene.answers),
      task !== "answer" &&
        task !== "watch" &&
        this.#keypad.draw(label, can_act, task === "guess" ? this.#notepad.marks : {}),
      mayConfide &&
        task === "secret" &&
        button(say("baseball.web.keep-in-head"), () => this.#confide(false), {
          "data-key": "head",
        }),
      mayConfide &&
        task === "answer" &&
        button(say("baseball.web.confide"), () => this.#confide(true), { "data-key": "confide" }),
    );
    if (!this.panel.firstChild) this.panel.append(this.#pad, this.#notepad.element);
    this.#notepad.element.hidden = task !== "guess";
    this.panel.classList.toggle("notes", this.#showsNotes && task === "guess");
    this.panel.classList.toggle("no-hint", !this.#takesHint);
  }

  /** @param {boolean} confides */
  #confide(confides, typed = "") {
    this.#confides = confides;
    this.#keypad.typed = typed;
    this.#draw();
    this.host.refresh();
  }

  async #submit() {
    const { typed } = this.#keypad;
    const { view, can_act } = this.moment;
    if (!can_act) return;
    const earlier = view.guesses.findIndex((clue) => clue.guess === typed);
    if (this.#task === "guess" && earlier >= 0 && !view.drill) {
      const call = callOf(view.guesses[earlier]);
      const warning = say("baseball.repeated", { guess: typed, number: earlier + 1, call });
      if (!(await confirm(warning, say("baseball.window.throw-again")))) return;
    }
    // No view tells a secret that was confided in a duel, so that the computer cannot see it.
    if (view.duel && this.#task === "secret") jot(this.host.name, { secret: typed });
    this.#keypad.isSent ||= this.host.act(this.#task === "secret" ? `secret ${typed}` : typed);
  }

  status() {
    const { view, scene, can_act, shared, seat } = this.moment;
    if (scene.drill) return can_act ? say(scene.drill.request) : "";
    const { digits, duel } = view;
    const isLastChance = !view.over && Object.values(this.#sides)[0].at(-1)?.strikes === digits;
    if (!can_act) return isLastChance && seat ? say("baseball.web.has-hit") : "";
    const name = shared && seat ? `${nameOf("baseball", this.moment, seat)}: ` : "";
    if (this.#task === "secret")
      return name + say(`baseball.web.ask.${shared ? "unseen" : "secret"}`, { digits });
    if (duel?.phase === "correct") return say("baseball.web.ask.correct");
    if (duel?.asked) return say("baseball.web.ask.answer", { guess: duel.asked });
    return name + say(`baseball.web.ask.${isLastChance ? "last-chance" : "guess"}`, { digits });
  }

  /** @returns {import("/static/game-page.js").Tool[]} */
  tools() {
    const toggle = () => {
      this.#showsNotes = !this.#showsNotes;
      this.#draw();
      this.host.refresh();
    };
    const label = say(this.#showsNotes ? "baseball.web.keypad" : "baseball.web.notepad");
    /** @type {import("/static/game-page.js").Tool[]} */
    const tools = [];
    if (this.#task === "guess")
      tools.push({ icon: "pencil", label, press: toggle, isLit: this.#showsNotes });
    if (this.#mayGiveUp) {
      const press = this.moment.can_act ? () => this.#giveUp() : null;
      tools.push({ icon: "flag", label: say("baseball.web.give-up"), press });
    }
    return tools;
  }

  async #giveUp() {
    if (await confirm(say("baseball.web.give-up-question"), say("baseball.web.give-up")))
      this.host.act("resign", { isConfirmed: true });
  }

  /** @param {string} seat */
  describe(seat) {
    const { versus, duel, digits } = this.moment.view;
    const confided =
      duel?.confided && seat === this.moment.seat && jottingsOf(this.host.name).secret;
    const secret =
      confided || (versus?.secrets[seat] ?? (versus?.ready.includes(seat) && "●".repeat(digits)));
    return { note: secret && `${say("baseball.web.secret")} ${secret}` };
  }

  /** Whoever has not solved a drill should read its explanation before a card covers it. */
  hasMoreToShow() {
    return this.moment.view.drill?.solved === false;
  }

  keepsake() {
    const { inning, drill } = this.moment.scene;
    if (drill) return h("div", {}, this.#tries(), explanationOf(drill, false));
    const hasTries = this.#sides[1].length > 0;
    return (
      hasTries && h("div", {}, this.#tries(ROWS_ON_THE_CARD), inning && h("p", {}, say(inning)))
    );
  }

  /** @param {string} action */
  suggest(action) {
    // A drill's hint is one step of the deduction. Its action would give the answer away.
    if (this.moment.view.drill) return;
    if (this.#task === "guess" && /^\d+$/.test(action)) {
      this.#showsNotes = false;
      this.#confide(false, action);
    }
  }

  takeBack() {
    this.#keypad.isSent = false;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (this.#task === "answer") return this.#answerPad.press(event);
    return this.#task !== "watch" && this.#keypad.press(event);
  }
}

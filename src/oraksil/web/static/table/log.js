/** What has happened, with the latest line in view. */

import { fill, h, listItems } from "../dom.js";
import { say } from "../words.js";

export class Log {
  element = h("ol", { class: "log", tabindex: 0, "aria-label": say("web.log") });

  /** @param {import("../protocol.d.ts").Message[]} lines */
  show(lines) {
    fill(this.element, listItems(lines.map((line) => say(line))));
    requestAnimationFrame(() => this.element.scrollTo(0, this.element.scrollHeight));
  }
}

/** What a room shows until its seats are filled: how friends get in. */

import { isForThisMachineOnly } from "../arcade.js";
import { h, stack } from "../dom.js";
import { button, linkToCopy } from "../widgets.js";
import { say } from "../words.js";

/** @param {import("./session.js").Session} session */
export function invitation(session) {
  const { code, link } = session.room;
  const maySeatBot = session.state.is_maker && session.game.has_bot && !session.game.real_time;
  const skills = [1, 2, 3, 4, 5].map((skill) =>
    h("option", { value: skill, selected: skill === 3 }, say(`common.skill.${skill}`)),
  );
  const skill = h("select", { "aria-label": say("web.skill") }, skills);
  const seatBot = () => session.send({ type: "bot", skill: Number(skill.value) });
  const share = () => navigator.share({ url: link }).catch(() => null); // They may cancel.
  return h(
    "section",
    { class: "invitation card" },
    h("img", { src: `/api/rooms/${code}/qr.svg`, alt: say("web.qr-code") }),
    stack(
      h("p", {}, say("web.how-to-join")),
      h("p", { class: "code" }, `${code.slice(0, 3)} ${code.slice(3)}`),
      linkToCopy(link),
      "share" in navigator && button(say("web.share"), share, { class: "primary" }),
      isForThisMachineOnly && h("p", { class: "warning" }, say("web.this-machine-only")),
      maySeatBot && h("div", { class: "with-button" }, skill, button(say("web.seat-bot"), seatBot)),
    ),
  );
}

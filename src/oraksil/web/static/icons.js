/** Line icons, on a grid of 24. */

import { svg } from "./dom.js";

const SPEAKER = "M4 10v4h4l5 4V6l-5 4z";
const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  close: "m6 6 12 12M18 6 6 18",
  left: "m15 5-7 7 7 7",
  up: "M12 19V5m-6 6 6-6 6 6",
  tick: "m5 13 5 5L19 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  screen: "M3 5h18v12H3zm5 16h8m-4-4v4",
  right: "m9 5 7 7-7 7",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.3-1.7 2.6M12 18.5v.1",
  sound: `${SPEAKER}M16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}m13 0 4 4m0-4-4 4`,
  hint: "M9 17h6m-5 4h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  smile: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m5 2q4 4.5 8 0M9 9.5v.1m6-.1v.1",
  again: "M20 4v5h-5m4.5 0A8 8 0 1 0 20 13",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14m8-14v14",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zm5 10v6m-4 0h8M7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  target: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m4.5 0a4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0M12 12v.1",
  link: "m9 15 6-6m-4-2 1.5-1.5a4.2 4.2 0 0 1 6 6L17 13m-4 4-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  books: "M4 4h5v16H4zm5 3h5v13H9m5-12 4-1 3 12-4 1z",
  dials: "M4 7h16M4 17h16M9 4v6m6 4v6",
  flip: "M8 20V4L4 8m12-4v16l4-4",
  equal: "M6 9h12M6 15h12",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  plus: "M5 12h14m-7-7v14",
  minus: "M5 12h14",
  erase: "M9 5h12v14H9l-6-7zm3 4.5 5 5m0-5-5 5",
  eye: "M2 12q10-13 20 0-10 13-20 0m7.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  solo: "M8 8a4 4 0 1 0 8 0 4 4 0 0 0-8 0M5 21a7 6 0 0 1 14 0",
  computer: "M5 8h14v11H5zm7 0V4M9 12v1m6-1v1m-5 3h4M2 12v3m20-3v3",
  friend: "M7 3h10v18H7zm4 14.5h2",
  shared:
    "M4 9a3 3 0 1 0 6 0 3 3 0 0 0-6 0m10 0a3 3 0 1 0 6 0 3 3 0 0 0-6 0M2 20a5 5 0 0 1 10 0 5 5 0 0 1 10 0",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}

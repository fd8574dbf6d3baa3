// What scrolls, overlaps, is cut off or lies outside the screen. The stage's test runs this.
() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("it scrolls");
  const pieces = [];
  const walker = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: parent, data: words } = walker.currentNode;
    const isSeen = parent.checkVisibility({ visibilityProperty: true });
    if (!isSeen || !words.trim() || parent.closest(".stage-reactions, .unseen, svg")) continue;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (size < innerHeight / 80) faults.push(`too small, at ${size}px: ${words}`);
    const range = new Range();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      pieces.push({ words, box, parent });
    }
  }
  const qr = document.querySelector(".stage .qr");
  pieces.push({ words: "the QR code", box: qr.getBoundingClientRect(), parent: qr });
  for (const each of document.querySelectorAll(".stage :is(button, a)")) {
    if (each.getBoundingClientRect().bottom > innerHeight)
      faults.push(`too low: ${each.outerHTML}`);
  }
  const isWithin = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const [index, { words, box, parent }] of pieces.entries()) {
    const holder = parent.closest("li, h1, .how-to-play, .stage-main, .stage > *");
    if (!isWithin(box, screen)) faults.push(`outside the screen: ${words}`);
    else if (!isWithin(box, holder.getBoundingClientRect())) faults.push(`cut off: ${words}`);
    const other = pieces
      .slice(index + 1)
      .find((each) => each.parent !== parent && meet(box, each.box));
    if (other) faults.push(`${words} overlaps ${other.words}`);
  }
  return faults;
};

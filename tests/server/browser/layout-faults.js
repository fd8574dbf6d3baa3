// What is too small, clipped or out of view. The tests run this in a page.
() => {
  const faults = [],
    root = document.documentElement;
  const seen = (each) => each.checkVisibility({ visibilityProperty: true });
  const name = (each) => each.ariaLabel || each.textContent || each.outerHTML;
  if (root.scrollWidth > root.clientWidth) faults.push("it scrolls sideways");
  if (document.querySelector(".table:not(.analysis)") && root.scrollHeight > innerHeight)
    faults.push("it scrolls");
  for (const each of document.querySelectorAll("a, button, input, select")) {
    const { width, height, right, bottom } = each.getBoundingClientRect();
    if (!seen(each) || each.matches(".square, .cell")) continue;
    if (Math.min(width, height) < 43.5) faults.push(`small: ${name(each)}`);
    if (each.matches("a, button") && each.scrollWidth > each.clientWidth + 1)
      faults.push(`clipped: ${name(each)}`);
    const mayScroll =
      each.closest(".moves, .review, .plain, .invitation") ||
      !each.closest(".table:not(.analysis)");
    const room = each.closest(".panel")?.getBoundingClientRect().bottom ?? innerHeight;
    if (right > innerWidth || (!mayScroll && bottom > room + 1))
      faults.push(`out of view: ${name(each)}`);
  }
  return faults;
};

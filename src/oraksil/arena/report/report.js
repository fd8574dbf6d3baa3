/** Replays a game in a frame, with the arcade's own pages, which are packed into the report. */

/** @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css", svg: "image/svg+xml" };
const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @param {string} id */
async function unpack(id) {
  const letters = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

/** @param {[string, string]} file */
function asDataUrl([address, text]) {
  const type = TYPES[address.split(".").at(-1) ?? ""];
  return [address, `data:${type};charset=utf-8,${encodeURIComponent(text)}`];
}

/** @param {string} key */
async function watch(key) {
  if (dialog.open) return;
  dialog.showModal();
  if (!("DecompressionStream" in window))
    return dialog.querySelector("p")?.removeAttribute("hidden");
  const [pages, game] = await Promise.all([unpack("pages"), unpack(key)]);
  const files = Object.fromEntries(Object.entries(pages.files).map(asDataUrl));
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: "<!doctype html>" });
  frame.title = dialog.getAttribute("aria-label") ?? "";
  await new Promise((onload) => dialog.append(Object.assign(frame, { onload })));
  const inner = /** @type {Window} */ (frame.contentWindow);
  Object.assign(inner, { report: { key, files, answers: { ...pages.answers, ...game } } });
  const imports = Object.fromEntries(
    Object.entries(files).map(([address, url]) => [`oraksil${address}`, url]),
  );
  for (const [type, text] of [
    ["importmap", JSON.stringify({ imports })],
    ["module", 'import "oraksil/report/player.js";'],
  ])
    inner.document.head.append(
      Object.assign(inner.document.createElement("script"), { type, text }),
    );
  inner.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());
  inner.focus();
}

dialog.addEventListener("close", () => dialog.querySelector("iframe")?.remove());
for (const button of document.querySelectorAll("[data-replay]"))
  button.addEventListener("click", () => watch(button.getAttribute("data-replay") ?? ""));

// biome-ignore-all lint/correctness/noUnusedVariables: the tests run these in a page, by name.

const nextFrame = () => new Promise(requestAnimationFrame);
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The green ship's left edge, in the field's pixels. Its widest row is at y = 501. */
function shipLeft() {
  const canvas = document.querySelector(".board canvas");
  const scale = canvas.width / 448;
  const { data } = canvas.getContext("2d").getImageData(0, 501 * scale, canvas.width, 1);
  const isGreen = (_, at) => at % 4 === 0 && data[at] < 60 && data[at + 1] > 200;
  return data.findIndex(isGreen) / 4 / scale;
}

async function framesUntilTheShipMoves() {
  const key = (type) =>
    document.body.dispatchEvent(new KeyboardEvent(type, { code: "KeyA", bubbles: true }));
  await nextFrame();
  const before = shipLeft();
  let frames = 0;
  key("keydown");
  for (; shipLeft() === before && frames < 60; frames++) await nextFrame();
  await wait(400);
  key("keyup");
  await nextFrame();
  await nextFrame();
  return frames;
}

function hideTheTab() {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  delete document.hidden;
}

async function pressStartAndPushLeft() {
  const pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, pad];
  for (const steps of [1, 0]) {
    pad.buttons[9].pressed = true;
    await nextFrame();
    await nextFrame();
    pad.buttons[9].pressed = false;
    pad.axes[0] = -steps;
    await wait(700 * steps);
  }
}

// biome-ignore-all lint/correctness/noUnusedVariables: the tests run these in a page, by name.

const nextFrame = () => new Promise(requestAnimationFrame);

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
  // It flies on for 48 pixels, which is longer than a key takes to reach the server and come back.
  for (let more = 0; shipLeft() > before - 48 && more < 600; more++) await nextFrame();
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

function gamepad() {
  const pad = navigator.getGamepads()[1] ?? {
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  navigator.getGamepads = () => [null, pad];
  return pad;
}

async function pressStart() {
  gamepad().buttons[9].pressed = true;
  await nextFrame();
  await nextFrame();
  gamepad().buttons[9].pressed = false;
  await nextFrame();
  await nextFrame();
}

function pushLeft() {
  gamepad().axes[0] = -1;
}

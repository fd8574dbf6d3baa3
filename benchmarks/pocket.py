"""The pocket edition in Chromium, from a file server that compresses nothing: `benchmark pocket`.

For a quarter of the CPU, the browser's processes are stopped for 15 ms in every 20. Chromium's own
throttling would slow only the page, and not the workers in which Python runs.
"""

import asyncio
import json
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from scripts.site import assembly
from tests.site import browsers
from tests.site.browsers import snapshot_is_made
from tests.site.file_host import FileHost

RUNS = 5
# Each step is taken as soon as the page allows it, so that no time is the benchmark's own.
FIRST_GUESS = """async () => {
    const shown = async (find) => {
        while (!find()) {
            if (performance.now() > 20000) throw new Error(`No ${find}`);
            await new Promise((done) => setTimeout(done, 10));
        }
        return find();
    };
    const find = (selector) => () => document.querySelector(selector);
    await shown(find("fieldset"));
    (await shown(find("button.start"))).click();
    await shown(find('.table[data-state="turn"]'));
    for (const key of ["1", "2", "3", "Enter"])
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await shown(() => /strike|ball|nothing/i.test(document.querySelector("#spoken").textContent));
    return performance.now() / 1000;
}"""
FRAMES_A_SECOND = """() => new Promise((resolve) => {
    let [frames, began] = [0, performance.now()];
    const draw = (now) => now - began < 4000 ? (frames++, requestAnimationFrame(draw))
        : resolve((1000 * frames) / (now - began));
    requestAnimationFrame(draw);
})"""
RUN_PYTHON = """async (source) => {
    self.python ??= await (await import(new URL("python.js", location.href))).loadPython();
    return self.python.runPython(`${source}\\nmain()`);
}"""
CHESS_MOVES = """
import json, time
from oraksil import registry
from oraksil.core.match import Match
from oraksil.core.rng import Rng
from oraksil.server.workers.jobs import choose

def main():
    match = Match.begin(registry.load("chess"), {"rules": "standard", "skill": "3", "seed": "1"})
    match.act_all("e4 d6 a3 h6 d4 a6 Nc3 e6".split())  # It is out of the book after these.
    began = time.perf_counter()
    for number in range(12):
        match.act(choose("chess", match.options, match.view(), Rng(number))[0])
    return json.dumps([(time.perf_counter() - began) / 12, match.actions])
"""


@contextmanager
def a_quarter_of_the_cpu():
    done = threading.Event()

    def throttle():
        while not done.is_set():
            for step, seconds in ("suspend", 0.015), ("resume", 0.005):
                for process in own:
                    with suppress(psutil.Error):
                        getattr(process, step)()
                time.sleep(seconds)

    own = [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]
    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


async def first_guess(kim):
    await kim.visit("#/play/baseball")
    return await kim.page.evaluate(FIRST_GUESS)


async def sizes(host, profile):
    """Python is held back until Home is drawn. What is kept for offline use comes after both."""
    home_is_drawn = threading.Event()
    host.gate = lambda path: path.endswith("-worker.js") and home_is_drawn.wait()
    async with browsers.chromium(host.url, profile) as kim:
        await kim.visit("")
        await kim.find(".pocket-note progress")
        await kim.until("[...document.images].every((image) => image.complete)")
        home = sum(size for path, size in host.sent if not path.endswith("-worker.js"))
        print(f"Home, with its progress bar: {home / 1000:.0f} kB")
        has_guessed = threading.Event()
        host.gate = lambda path: path.endswith("service-worker.js") and has_guessed.wait()
        home_is_drawn.set()
        await first_guess(kim)
        print(f"Until a guess is answered: {sum(dict(host.sent).values()) / 1e6:.2f} MB")
        has_guessed.set()
        await kim.visit("#/")
        await kim.sees("pocket.offline")
        await snapshot_is_made(kim)
        stored = await kim.value_of("navigator.storage.estimate().then(({ usage }) => usage)")
        print(f"On the device, with the snapshot: {stored / 1e6:.0f} MB")
        print(f"All that is kept for offline use: {sum(dict(host.sent).values()) / 1e6:.2f} MB")


async def return_visit(host, profile, *, is_throttled):
    async with browsers.chromium(host.url, profile) as kim:
        await kim.page.goto(f"{host.url}manifest.json")  # This starts the page's process.
        with a_quarter_of_the_cpu() if is_throttled else nullcontext():
            return await first_guess(kim)


async def while_playing(host, profile):
    exec(CHESS_MOVES, in_cpython := {})
    async with browsers.chromium(host.url, profile) as kim:
        async with kim.page.expect_worker() as starting:
            await kim.visit("#/play/invaders")
        await kim.press("common.start")
        await kim.find(".overlay .primary")
        await kim.press("common.start")
        await kim.page.locator(".overlay").wait_for(state="hidden")
        await kim.page.keyboard.down("Space")
        rates = [await kim.page.evaluate(FRAMES_A_SECOND) for _ in range(3)]
        print(f"Invaders: {median(rates):.1f} frames a second")
        await kim.visit("#/")
        ratios = []
        for _ in range(RUNS):
            there, moves = json.loads(
                await (await starting.value).evaluate(RUN_PYTHON, CHESS_MOVES)
            )
            here, own_moves = json.loads(in_cpython["main"]())
            assert moves == own_moves
            ratios.append(there / here)
        print(f"A skill-3 chess move: {there:.2f} s, {median(ratios):.2f} times CPython's time")


async def measure(folder):
    host, profile = FileHost(folder / "www"), folder / "profile"
    assembly.write(host.folder, *assembly.gather())
    host.start()
    await sizes(host, profile)
    for is_throttled, name in (False, "A return visit"), (True, "At a quarter of the CPU"):
        times = [await return_visit(host, profile, is_throttled=is_throttled) for _ in range(RUNS)]
        spread = f"{min(times):.2f} to {max(times):.2f}"
        print(f"{name}: the first guess after {median(times):.2f} s ({spread})")
    await while_playing(host, profile)
    host.stop()


def main():
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder)))

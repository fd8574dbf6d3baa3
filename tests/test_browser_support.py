"""The check that keeps the pages within Safari 16."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

TOO_NEW = {
    "nesting.css": ("a { & b { color: red } }", "nesting"),
    "bare-nesting.css": ("a { color: red; b { color: blue } }", "nest"),
    "nested-hover.css": ("a { b:hover { color: blue } }", "nest"),
    "nested-media.css": ("a { @media print { color: blue } }", "nesting"),
    "light-dark.css": ("a { color: light-dark(red, blue) }", "light-dark"),
    "variable.css": ("a { --ink: red; --ink: light-dark(red, blue) }", "light-dark"),
    "mix.css": ("a { color: color-mix(in srgb, red, blue) }", "color-mix"),
    "range.css": ("@media (width > 30rem) { a { color: red } }", "range_syntax"),
    "unit.css": ("a { height: 2lh }", "length.lh"),
    "no-prefix.css": ("a { user-select: none }", "user-select"),
    "keyword.css": ("a { align-items: anchor-center }", "align-items.anchor-center"),
    "selector.css": ("a:popover-open { color: red }", "popover-open"),
    "lookbehind.js": ("/(?<!a)b/.test('b');", "lookbehind"),
    "built-lookbehind.js": ("new RegExp(`(?<=${1})b`);", "lookbehind"),
    "any.js": ("AbortSignal.any([]);", "AbortSignal.any"),
    "group.js": ("Object.groupBy([], String);", "Object.groupBy"),
    "method.js": ("const few = new Set([1]); few.union(few);", "Set.union"),
    "inherited.js": ("document.createElement('div').showPopover();", "HTMLElement.showPopover"),
    "global.js": ("requestIdleCallback(() => 1);", "requestIdleCallback"),
    "attribute.js": ("export const attributes = { popover: true };", "popover"),
    "flag.js": ("/[a]/v.test('a');", "ECMAScript 2022"),
    "block.js": ("class Some { static {} }", "initialization_blocks"),
    "start-up.js": ("var start = () => 1;", "ECMAScript 5"),
}
FINE = {
    "prefix.css": "a { -webkit-user-select: none; user-select: none }",
    "fallback.css": "a { text-wrap: balance }",
    "supports.css": "@supports (height: 1lh) { a { height: 2lh } }",
    "sixteen.css": "a:has(b) { container-type: size; height: 100dvh; width: 2cqw }",
    "sixteen.js": "[1].toSorted().at(-1); AbortSignal.timeout(1); /(?<name>a)/.test('a');",
    "own-name.js": "const own = { union() {} }; own.union();",
}


@pytest.mark.slow
@pytest.mark.skipif(
    not (shutil.which("node") and (ROOT / "node_modules" / "@mdn").is_dir()), reason="needs npm ci"
)
def test_what_safari_16_lacks_is_caught_and_nothing_else(tmp_path):
    for name, source in ({name: each[0] for name, each in TOO_NEW.items()} | FINE).items():
        (tmp_path / name).write_text(source, "utf-8")
    command = ["node", "scripts/browser_support/check.js", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    found = re.findall(r"([\w-]+\.\w+):1: (.*)", done.stdout)
    assert (done.returncode, done.stderr, {name for name, _ in found}) == (1, "", set(TOO_NEW))
    assert {name for name, fault in found if TOO_NEW[name][1] in fault} == set(TOO_NEW)

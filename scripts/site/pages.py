"""The pages' own files, as they must be for a folder of any host."""

import io
import json
import os
import posixpath
import re
from functools import partial
from pathlib import Path

from msgspec import structs

from oraksil import pocket, registry
from oraksil.protocol import codec
from oraksil.text.translator import LANGUAGES, Translator
from oraksil.web import bundle
from oraksil.web.descriptions import arcade_info

POCKET = Path(pocket.__file__).with_name("static")
_REPLACED = {f"/static/{name}.js": f"/static/pocket/{name}.js" for name in ("origin", "edition")}
_WORDS_WITHOUT_A_SERVER = {
    "web.unreachable.title": "pocket.trouble.title",
    "web.unreachable.short": "pocket.trouble.title",
    "web.unreachable.advice": "pocket.trouble.advice",
    "web.way.friend.about": "pocket.friend",
    "challenge.how": "pocket.dare",
    "web.kept-here": "pocket.in-browser",
}
_ICON_SIZES = 180, 192, 512
_NIGHT = "#221a35"
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)


def files() -> dict[str, bytes]:
    """By their paths in the release's folder."""
    own = {f"/static/pocket/{path.name}": path for path in POCKET.iterdir() if path.suffix != ".ts"}
    found = {}
    for address, path in (bundle.files_by_address(registry.GAMES) | own).items():
        text = path.read_text("utf-8")
        if path.suffix == ".js":
            text = bundle.with_imports(text, address, partial(_seen_from, address))
        found[address[1:]] = text.encode()
    for language in LANGUAGES:
        described = arcade_info(Translator(language), "", "pocket")
        words = dict(described.words)
        words |= {usual: words[own] for usual, own in _WORDS_WITHOUT_A_SERVER.items()}
        found[f"arcade-{language}.json"] = codec.encode(structs.replace(described, words=words))
    return found | {f"icon-{size}.png": _icon(size) for size in _ICON_SIZES}


def _seen_from(importer: str, imported: str) -> str:
    return "./" + posixpath.relpath(_REPLACED.get(imported, imported), posixpath.dirname(importer))


def _icon(size: int) -> bytes:
    """With a margin, since a phone cuts its own shape out of it."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    inner = round(size * 0.76)
    (icon := pygame.Surface((size, size))).fill(_NIGHT)
    drawing = pygame.image.load_sized_svg(bundle.STATIC / "icon.svg", (inner, inner))
    icon.blit(drawing, drawing.get_rect(center=icon.get_rect().center))
    pygame.image.save(icon, picture := io.BytesIO(), "icon.png")
    return picture.getvalue()


def first_page(release: str) -> bytes:
    additions = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="theme-color" content="{_NIGHT}">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="/icon-180.png">
<link rel="stylesheet" href="/static/pocket/pocket.css">
<script src="/static/pocket/storage-stand-in.js"></script>
<script type="module" async src="/static/pocket/head-start.js"></script>
"""
    page = (bundle.STATIC / "index.html").read_text("utf-8")
    page = page.replace("<title>", f"{additions}<title>", 1)
    page = page.replace("/static/main.js", "/static/pocket/main.js")
    return re.sub(r'( href| src)="/', rf'\1="{release}/', page).encode()


def manifest(release: str) -> bytes:
    icons = [
        {"src": f"{release}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    names = {"name": "Oraksil 오락실", "short_name": "Oraksil"}
    looks = {"display": "standalone", "theme_color": _NIGHT, "background_color": _NIGHT}
    return json.dumps({**names, "start_url": ".", "scope": ".", **looks, "icons": icons}).encode()

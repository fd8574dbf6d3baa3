"""What can be checked of the site without fetching Pyodide."""

import json
import posixpath
import re

import pytest

from oraksil.pocket.adapter import Pocket
from scripts.site import archives, assembly, pages, tools


def test_every_import_and_link_of_the_pages_stays_in_the_sites_folder():
    files = pages.files()
    for path, content in files.items():
        found = re.findall(rb'(?:\bfrom |\bimport\()"([^"]+\.js)"', content) * path.endswith(".js")
        for name in map(bytes.decode, found):
            assert posixpath.normpath(posixpath.join(posixpath.dirname(path), name)) in files, path
    linked = re.findall(r' (?:href|src)="([^"]+)"', pages.first_page("r").decode())
    assert {name.removeprefix("r/") for name in linked} - files.keys() == {"manifest.json"}
    assert b'"./pocket/origin.js"' in files["static/server.js"]


def test_a_build_replaces_an_earlier_one_and_nothing_else(tmp_path):
    (folder := tmp_path / "site").mkdir()
    (folder / "index.html").write_text("mine")
    with pytest.raises(tools.CannotBuild, match="holds other files"):
        assembly.check_folder(folder)
    (folder / "index.html").rename(folder / "CNAME")
    for release in (b"1", b"2"):
        assembly.check_folder(folder)
        assembly.write(folder, {"wasm.bin": b""}, {"build.json": release})
    assert [path.read_bytes() for path in folder.glob("*/build.json")] == [b"2"]
    assert (folder / "CNAME").read_text() == "mine"


def test_a_missing_tool_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(tools.CannotBuild, match="needs npm"):
        tools.fetch_pyodide(tmp_path)


async def test_whoever_has_the_browser_is_the_owner_and_links_lead_to_the_site():
    pocket, token = Pocket("https://example.org/a/#", None), "a-long-and-random-token"
    await pocket.start(token, "Otter")
    headers = json.dumps({"Authorization": f"Bearer {token}"})
    try:
        room = await pocket.answer("POST", "/api/daily/baseball?lang=ko", headers, b"")
        backup = await pocket.answer("GET", "/api/backup", headers, b"")
        assert (await pocket.answer("GET", "/api/backup", "{}", b"")).status == 401
    finally:
        await pocket.stop()
    assert json.loads(room.body)["link"].startswith("https://example.org/a/#/r/")
    assert backup.body.startswith(b"SQLite format 3")


def test_no_words_lie_in_a_folder_that_the_site_leaves_out():
    folders = {path.parent.name for path in (archives.ROOT / "src").rglob("text.toml")}
    assert "chess" in folders
    assert not folders & {*archives._NOT_IN_A_BROWSER}

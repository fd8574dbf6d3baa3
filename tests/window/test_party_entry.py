"""Home's Party, with a stand-in for the server that it starts."""

from unittest.mock import Mock

import pytest

from oraksil.arcade.hosting import Links
from oraksil.window.screens import invitation
from oraksil.window.screens.home import Home


@pytest.mark.parametrize("language", ["en", "ko"])
def test_one_press_hosts_a_party_until_its_page_is_left(window, monkeypatch, language):
    links = Links("http://192.168.100.123:8470", "the stage", party="WMK7QW")
    hosting, opened = Mock(links=links, owners_link=links.owners), []
    monkeypatch.setattr(invitation, "Hosting", start := Mock(return_value=hosting))
    monkeypatch.setattr(invitation, "open_browser", opened.append)
    window.text.language = language
    window.shell.push(Home(window.shell))
    window.wait(0.1)
    window.click("party.new.title")
    window.check_layout()
    start.assert_called_once_with(language, with_party=True)
    assert opened == ["the stage"]
    assert window.shows("http://192.168.100.123:8470/p/WMK7QW")
    window.press("escape")
    hosting.close.assert_called_once()

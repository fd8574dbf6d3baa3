from collections import Counter

import pytest

from oraksil.core.rng import Rng
from oraksil.games.baseball.rules.digits import draw_secret
from oraksil.text.translator import Translator
from tests.support import begin, refusal_of


@pytest.mark.parametrize(
    ("secret", "guess", "korean", "english"),
    [
        ("421", "128", "1스트라이크 1볼", "1 strike 1 ball"),
        ("384", "318", "1스트라이크 1볼", "1 strike 1 ball"),
        ("123", "231", "3볼", "3 balls"),
        ("147", "953", "Nothing", "Nothing"),
        ("107", "107", "3스트라이크", "3 strikes"),
    ],
)
def test_calls(secret, guess, korean, english):
    match = begin("baseball", secret=secret)
    call = match.act(guess)[0]
    assert (Translator("ko")(call), Translator("en")(call)) == (korean, english)
    assert match.over == (secret == guess)


@pytest.mark.parametrize(
    ("guess", "code", "korean"),
    [
        ("abc", "not-digits", "숫자를 입력해주세요."),
        ("12x", "not-digits", "숫자를 입력해주세요."),
        ("1x", "not-digits", "숫자를 입력해주세요."),
        ("١٢٣", "not-digits", "숫자를 입력해주세요."),
        ("30", "length", "입력값이 올바르지 않습니다. 3"),
        ("1234", "length", "입력값이 올바르지 않습니다. 3"),
        ("00", "length", "입력값이 올바르지 않습니다. 3"),
        ("012", "leading-zero", "첫 번째 숫자는 0이 될 수 없습니다."),
        ("001", "leading-zero", "첫 번째 숫자는 0이 될 수 없습니다."),
        ("112", "repeat", "중복 값이 있습니다."),
        ("111", "repeat", "중복 값이 있습니다."),
    ],
)
def test_a_refused_guess_is_not_counted(guess, code, korean):
    refusal = refusal_of(begin("baseball", secret="123"), guess)
    assert refusal.code == code
    assert Translator("ko")(refusal.message).startswith(korean)


@pytest.mark.parametrize("typed", ["1 2 8", "1,2,8", "1-2-8", " 1, 2\t8 "])
def test_separators_are_ignored(typed):
    view = begin("baseball", typed, secret="421").view()
    assert view["guesses"] == [{"guess": "128", "strikes": 1, "balls": 1}]
    assert (view["digits"], view["secret"], view["over"]) == (3, None, False)


def test_cheat_shows_the_secret_and_assists_but_is_no_try():
    match = begin("baseball", digits=5)
    assert not match.assisted
    match.act("CHEAT")
    assert match.assisted
    assert match.log().actions == ()
    match.act(match.view()["secret"])
    assert match.log().result.score == 1


def test_every_secret_is_equally_likely():
    rng = Rng(1)
    counts = Counter(draw_secret(rng, 3) for _ in range(648 * 50))
    assert set(counts) == {str(n) for n in range(100, 1000) if len(set(str(n))) == 3}
    chi_squared = sum((count - 50) ** 2 / 50 for count in counts.values())
    assert chi_squared < 647 + 4 * 36  # The mean and four deviations, at 647 degrees of freedom.


@pytest.mark.parametrize(
    ("mode", "actions", "length"),
    [
        ("solo", ["123", "cheat", "456"], "2 tries"),
        ("duel", ["123", "567", "nothing"], "1 inning"),
        ("duel", ["secret 384", "123", "567", "124"], "2 innings"),
        ("versus", ["secret 421", "secret 384", "123", "567"], "1 inning"),
    ],
)
def test_a_match_is_as_long_as_its_tries_or_innings(mode, actions, length):
    match = begin("baseball", *actions, mode=mode, seed=1)
    assert Translator("en")(match.game.length(match.options, match.actions)) == length

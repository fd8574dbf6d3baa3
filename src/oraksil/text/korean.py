"""Korean particles, and keys typed while Korean input was still switched on."""

import unicodedata

_FINALS = 28
_RIEUL = 8
# Digits and letters are read aloud in Korean; these are the ones that end in a consonant.
_SPOKEN = dict(zip("013678LMNR", "영일삼육칠팔엘엠엔알", strict=True))

_KEYS = {
    "PIEUP": "q", "CIEUC": "w", "TIKEUT": "e", "KIYEOK": "r", "SIOS": "t", "YO": "y", "YEO": "u",
    "YA": "i", "AE": "o", "E": "p", "MIEUM": "a", "NIEUN": "s", "IEUNG": "d", "RIEUL": "f",
    "HIEUH": "g", "O": "h", "EO": "j", "A": "k", "I": "l", "KHIEUKH": "z", "THIEUTH": "x",
    "CHIEUCH": "c", "PHIEUPH": "v", "YU": "b", "U": "n", "EU": "m", "SSANGPIEUP": "Q",
    "SSANGCIEUC": "W", "SSANGTIKEUT": "E", "SSANGKIYEOK": "R", "SSANGSIOS": "T", "YAE": "O",
    "YE": "P", "WA": "hk", "WAE": "ho", "OE": "hl", "WEO": "nj", "WE": "np", "WI": "nl", "YI": "ml",
}  # fmt: skip


def particle(word: str, after_consonant: str, after_vowel: str) -> str:
    """The form of a particle that suits the sound that a word ends in.

    >>> [word + particle(word, "이", "가") for word in ("폰", "나이트", "e3", "e4")]
    ['폰이', '나이트가', 'e3이', 'e4가']
    >>> [word + particle(word, "으로", "로") for word in ("e1", "e3")]
    ['e1로', 'e3으로']
    """
    last = next((letter.upper() for letter in reversed(word) if letter.isalnum()), "")
    last = _SPOKEN.get(last, last)
    final = (ord(last) - ord("가")) % _FINALS if "가" <= last <= "힣" else 0
    if final == 0 or (final == _RIEUL and after_vowel == "로"):
        return after_vowel
    return after_consonant


def as_keys(typed: str) -> str:
    """The keys behind a line, on the standard Korean keyboard. Full-width forms become plain.

    >>> as_keys("ㅂ"), as_keys("ㄱㅇ"), as_keys("겨"), as_keys("１２３")
    ('q', 'rd', 'ru', '123')
    """
    return "".join(map(_key, unicodedata.normalize("NFKD", typed)))


def _key(letter: str) -> str:
    name = unicodedata.name(letter, "")
    if not name.startswith("HANGUL"):
        return letter
    # A cluster is named after its parts, as in "HANGUL JONGSEONG RIEUL-KIYEOK".
    return "".join(_KEYS.get(part, letter) for part in name.split()[-1].split("-"))

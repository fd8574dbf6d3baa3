"""The JSON that a server and its clients send each other."""

import re
from typing import Any

import orjson

from oraksil.core.message import Message, Refusal
from oraksil.text.translator import Translator

Json = dict[str, Any]

REACTIONS = ("hello", "nice", "wow", "oops", "thanks", "gg")
"""All that players can say to each other."""


def encode(value: object) -> bytes:
    return orjson.dumps(value, default=_plain, option=orjson.OPT_NON_STR_KEYS)


def _plain(value: Any) -> object:
    if isinstance(value, Message):
        return {"key": value.key, "details": value.details}
    return list(value)  # A NamedTuple, a set or a range.


def decode(text: str | bytes) -> Json:
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise Refusal("message", "server.refused.not-json") from None
    if not isinstance(value, dict):
        raise Refusal("message", "server.refused.not-json")
    return value


def field(message: Json, name: str, kind: type, default: object = ...) -> Any:
    """A field of exactly this type, so that `true` is no number. With a default it is optional."""
    value = message.get(name)
    if value is None and default is not ...:
        return default
    if type(value) is not kind:
        raise Refusal("message", "server.refused.field", field=name)
    return value


def told(message: Message, text: Translator) -> Json:
    """A message for a program to tell apart, and in words for a person."""
    return {"key": message.key, "details": message.details, "text": text(message)}


def refusal_json(refusal: Refusal, text: Translator) -> Json:
    return {"error": refusal.code, "message": text(refusal.message)}


def message_from(sent: Any) -> Any:
    """The Message that `told` was given, or one of its details."""
    if isinstance(sent, list):
        return [message_from(each) for each in sent]
    if not (isinstance(sent, dict) and {"key", "details"} <= sent.keys()):
        return sent
    if not re.fullmatch(r"\w+\.[\w.-]+", sent["key"]):  # Its first word will name a file.
        raise ValueError(sent["key"])
    return Message(sent["key"], **{k: message_from(v) for k, v in sent["details"].items()})

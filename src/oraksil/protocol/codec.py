"""Turns the protocol's structs into JSON, and JSON from the other side into structs."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from oraksil.core.message import Message, Refusal

T = TypeVar("T")
Json = dict[str, Any]


def _plain(value: Any) -> object:
    if isinstance(value, Message):
        return {"key": value.key, "details": value.details}
    return str(value) if isinstance(value, str) else list(value)  # Such as a range, in a view.


encode = msgspec.json.Encoder(enc_hook=_plain).encode


def decode(text: str | bytes) -> Json:
    try:
        return msgspec.json.decode(text, type=dict)
    except (ValueError, RecursionError):
        raise Refusal("message", "server.refused.not-json") from None


def convert(fields: Mapping[str, Any], kind: type[T]) -> T:
    """Checks each field's type. An optional field may be null, and an unknown one is ignored."""
    try:
        given = {name: value for name, value in fields.items() if value is not None}
        return msgspec.convert(given, kind, dec_hook=lambda _message, sent: message_from(sent))
    except msgspec.ValidationError as error:
        named = re.search(r"at `\$\.(\w+)", str(error)) or re.search(r"field `(\w+)`", str(error))
        raise bad_field(named[1] if named else "?") from None


def bad_field(name: str) -> Refusal:
    return Refusal("message", "server.refused.field", field=name)


def message_from(sent: Any) -> Any:
    """Rebuilds a Message that was sent as JSON, along with any among its details."""
    if isinstance(sent, list):
        return [message_from(each) for each in sent]
    if not (isinstance(sent, dict) and {"key", "details"} <= sent.keys()):
        return sent
    if not re.fullmatch(r"\w+\.[\w.-]+", sent["key"]):  # Its first word will name a file.
        raise ValueError(sent["key"])
    return Message(sent["key"], **{k: message_from(v) for k, v in sent["details"].items()})

"""A bot that plays any legal action. Print `view` to see what else it could go by."""

import random
from typing import Any


def choose(view: dict[str, Any]) -> str:
    actions: list[str] = view["legal"]
    return random.choice(actions)

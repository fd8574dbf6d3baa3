"""Dates, in a form that reads the same in both languages."""

import time


def when(seconds: float | None) -> str:
    """Local time to the minute, or a dash for a record that came without a date."""
    return "-" if seconds is None else time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))

"""Strikes and balls by brute force. It shares no code with the game."""

from functools import cache


def call(secret, guess):
    strikes = sum(digit == secret[place] for place, digit in enumerate(guess))
    return strikes, sum(digit in secret for digit in guess) - strikes


@cache
def all_secrets(digits):
    numbers = map(str, range(10 ** (digits - 1), 10**digits))
    return [number for number in numbers if len(set(number)) == digits]

"""Tournaments between bots.

A `Plan` says who plays what. A `Tournament` checks each entrant and then follows a `schedule`.
`workers` shares its games among processes, in each of which a `Referee` asks the `Contestant`s for
their actions. `standings` adds up what comes back. A `league` keeps tournaments as its rounds.
"""

"""Tournaments between bots.

A `Plan` lists the fixtures. `workers` shares them among processes, in each of which a `Referee`
asks the `Contestant`s for their actions. `standings` adds up what comes back.
"""

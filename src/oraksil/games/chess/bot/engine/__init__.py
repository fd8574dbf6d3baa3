"""Our chess engine. Each module builds on those before it:

`geometry`, `placement`, `network`, `position`, `generation`, `pawns`, `evaluation`, `search`,
`thinking`, `oversights`, `tastes` and `skills`.

It trades the rules' objects for plain integers, because it visits thousands of positions a
second. A set of squares is a bitboard: one integer, with a bit for each square's index.
"""

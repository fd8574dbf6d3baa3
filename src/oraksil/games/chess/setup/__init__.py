"""The options that say who plays each side, and what a PGN file said of the game."""

"""Where a match gets its map: ours, the player's files, or the generator."""

"""Today's practice, and whether a player is improving."""

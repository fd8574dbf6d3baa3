"""Places, points and pairings, for contests among many people. No I/O."""

"""The window's screens, other than the games' own."""

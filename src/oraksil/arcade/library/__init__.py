"""Stored matches, as every front end lists them."""

"""Matches that are the same for everyone: the daily challenges, and dares between friends."""

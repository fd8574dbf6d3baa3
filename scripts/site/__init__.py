"""Builds the pocket edition: `python3 run.py site FOLDER`. docs/pocket.md describes it."""

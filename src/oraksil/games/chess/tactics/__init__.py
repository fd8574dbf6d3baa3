"""What happens in a line of play: its `plies`, the `material` that it wins, and its `motifs`.

All of it works on python-chess boards, so import it late.
"""

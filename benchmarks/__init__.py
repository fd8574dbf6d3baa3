"""Speed and strength, measured. Run `python3 run.py benchmark` for the list."""

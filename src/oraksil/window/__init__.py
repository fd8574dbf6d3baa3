"""The graphical front end."""

import os

# Set before pygame is imported, or it prints a banner on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

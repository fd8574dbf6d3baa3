"""What the mode `plus` adds to the classic game."""

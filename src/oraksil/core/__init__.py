"""What every game stands on. It uses the standard library only, and does no I/O."""

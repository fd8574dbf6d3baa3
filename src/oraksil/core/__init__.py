"""What every game stands on. It does no I/O."""

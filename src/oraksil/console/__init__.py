"""The text front end: the launcher, prompts and the turn loop."""

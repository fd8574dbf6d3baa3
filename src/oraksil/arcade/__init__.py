"""What all front ends share: the language, the store, and matches that keep themselves."""

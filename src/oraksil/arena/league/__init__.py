"""A league keeps tournaments as its rounds, with every version of every bot that played."""

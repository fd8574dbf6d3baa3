"""A party: many people who join once, and play rounds at ordinary tables."""

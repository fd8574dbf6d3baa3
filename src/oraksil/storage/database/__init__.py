"""The SQLite file: its connection, its schema, and what is done when it is damaged."""

"""A table is a room on the server: its seats, its connections and its match."""

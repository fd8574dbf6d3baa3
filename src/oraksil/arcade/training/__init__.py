"""Getting better: reviews of finished matches, and puzzles."""

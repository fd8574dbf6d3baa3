"""Messages in Korean and English, and text as people type it."""

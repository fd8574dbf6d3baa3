"""The processes in which bots and the coach think, and the queue for them."""

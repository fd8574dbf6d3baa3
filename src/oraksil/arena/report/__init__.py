"""One HTML file to hand to a class. It works offline, and replays games with our own pages."""

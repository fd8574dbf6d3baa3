"""The browser's front end: `static/` holds its pages, and `presenter` what a game adds to them."""

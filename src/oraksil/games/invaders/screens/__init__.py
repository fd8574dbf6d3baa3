"""The screens of the cabinet. They know buttons and a painter, but no window or terminal."""

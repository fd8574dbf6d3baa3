"""This computer's named players, and their results as every front end shows them."""

"""What a party is made of: its playlist, its rounds and their results."""

"""What every front end tells the player, however it draws it."""

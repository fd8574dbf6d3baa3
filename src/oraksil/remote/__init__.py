"""Playing a turn game in a server's room, from the console or through the pipe."""

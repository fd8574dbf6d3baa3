"""Rooms for players on other machines. The server decides everything, and trusts no client."""

"""Oraksil (오락실): number baseball, Bridge, Invaders and chess in one arcade."""

__version__ = "2.0.0"

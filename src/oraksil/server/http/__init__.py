"""Requests and replies, and who may ask what. Only `adapter` knows aiohttp."""

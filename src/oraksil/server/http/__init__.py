"""The aiohttp application, authentication, and the context that every route works with."""

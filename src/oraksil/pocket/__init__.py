"""The pocket edition: the server's handlers, run by Pyodide in a browser's worker.

`static/` has its scripts, and `scripts/site` in the repository builds the site from both.
"""

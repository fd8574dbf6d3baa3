"""These take the place of libraries that have no build for Pyodide, under the same names."""

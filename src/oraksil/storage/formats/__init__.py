"""The files that players import and export: their bytes, their encodings and their kinds."""

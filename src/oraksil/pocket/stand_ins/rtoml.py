"""The site's build turns each TOML file into JSON. `tomllib` would add much to every start."""

from json import loads

__all__ = ["loads"]

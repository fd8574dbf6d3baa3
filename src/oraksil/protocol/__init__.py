"""What a server and its clients say to each other. docs/protocol.md explains every field.

The pages' types are generated from these: run `python -m scripts.protocol_types` after a change.
"""

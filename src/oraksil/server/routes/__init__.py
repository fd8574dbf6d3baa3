"""The server's requests, in a module for each subject. docs/protocol.md is their reference."""

"""The answers to requests, in a module for each subject."""

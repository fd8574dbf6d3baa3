"""The sandbox that keeps an entrant away from the files, the network and the other programs.

`sandbox.py` prepares it for one game, and `paths.py` chooses the files that may be read.
`supervisor.py` is the program that starts the entrant and watches its memory and processes.
`restrictions.py` asks Linux to enforce the rest.
"""

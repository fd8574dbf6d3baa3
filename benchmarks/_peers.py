"""Other people's programs, to measure beside ours. They are installed apart from the project."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path


def installed(requirement):
    """The folder that holds a package, without its dependencies."""
    folder = Path(sys.prefix, "peers", requirement)
    if not folder.is_dir():
        install = ["pip", "install", "--quiet", "--no-deps", "--target", folder, requirement]
        subprocess.run([sys.executable, "-m", *install], check=True)
    return str(folder)


def installed_from_npm(requirement):
    """The `node_modules` that holds a package."""
    folder = Path(sys.prefix, "peers", requirement)
    if not (folder / "node_modules").is_dir():
        install = [
            "npm",
            "install",
            "--silent",
            "--ignore-scripts",
            "--prefix",
            folder,
            requirement,
        ]
        subprocess.run(install, check=True)
    return str(folder / "node_modules")


def source_at(commit):
    """The folder that holds our own package as it was."""
    folder = Path(sys.prefix, "peers", commit)
    if not folder.is_dir():
        archive = ["git", "-C", Path(__file__).parents[1], "archive", commit, "src"]
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(archive))) as files:
            files.extractall(folder, filter="data")
    return str(folder / "src")

"""One screen of the window."""

from oraksil.window.base_scene import BaseScene
from oraksil.window.shell import Shell


class Scene(BaseScene):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.text = shell.arcade.text

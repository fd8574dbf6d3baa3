"""One screen of the window."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from oraksil.window.canvas import Canvas
from oraksil.window.input import Key

if TYPE_CHECKING:
    from oraksil.window.shell import Shell


class Scene(ABC):
    """The shell draws a scene after each input, and on every frame while it `is_moving`."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.text = shell.arcade.text

    @property
    def is_moving(self) -> bool:
        return False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, seconds: float) -> None:
        """Let some time pass. After a stall it may be a long time."""

    def key_down(self, key: Key) -> bool:
        """Return True if the key was used. An unused Esc goes back."""
        return False

    def key_up(self, key: Key) -> None: ...

    def lose_focus(self) -> None:
        """The window is no longer in front, and held keys will never be reported as let go."""

    def close(self) -> None:
        """The scene is leaving for good, perhaps because the window is closing."""

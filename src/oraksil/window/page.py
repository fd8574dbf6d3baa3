"""A scene with the usual header: a way back, a title, and perhaps some tools."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from oraksil.core.message import Message
from oraksil.window import theme
from oraksil.window.canvas import Canvas
from oraksil.window.controls import Callback
from oraksil.window.scene import Scene
from oraksil.window.shell import Shell

_TOOL_WIDTH = 96


def body_area() -> FRect:
    """All of the stage below the header, less the margins."""
    height = theme.HEIGHT - theme.HEADER_HEIGHT - theme.MARGIN
    return FRect(theme.MARGIN, theme.HEADER_HEIGHT, theme.WIDTH - 2 * theme.MARGIN, height)


class Page(Scene):
    def __init__(self, shell: Shell, title: Message | str) -> None:
        """`title` is a message or a text key. A page whose title changes overrides `title`."""
        super().__init__(shell)
        self._title = title

    def title(self) -> str:
        return self.text(self._title)

    @abstractmethod
    def draw_body(self, canvas: Canvas) -> None: ...

    def tools(self) -> Sequence[tuple[str, Callback | None]]:
        """Buttons for the right of the header, each as a text key and an action."""
        return ()

    def draw(self, canvas: Canvas) -> None:
        area = FRect(theme.MARGIN, 16, _TOOL_WIDTH, 40)
        label = f"← {self.text('common.back')}"
        self.controls.button(canvas, area, label, self.shell.back, size=theme.SMALL)
        left, tools = area.right + 18, self.tools()
        right = theme.WIDTH - theme.MARGIN - len(tools) * (_TOOL_WIDTH + 8)
        canvas.text(self.title(), (left, area.centery), theme.HEADING, bold=True, room=right - left)
        for index, (key, action) in enumerate(tools):
            place = area.move_to(left=right + 8 + index * (_TOOL_WIDTH + 8))
            self.controls.button(canvas, place, self.text(key), action, name=key, size=theme.SMALL)
        self.draw_body(canvas)

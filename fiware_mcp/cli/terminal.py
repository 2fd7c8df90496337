"""Writing to the terminal. Text from a broker or a server is never read as markup or as an escape sequence."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rich.console import Console, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

if TYPE_CHECKING:
    from mcp.shared.dispatcher import ProgressFnT

# Control characters, and those that reorder or break the line around them.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


class CommandError(Exception):
    """The command cannot run as it was given. The message is one line."""


def _escaped(raw: str) -> str:
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", raw)


def text(raw: object, style: str = "") -> Text:
    """Anything as one inert line."""
    return Text(_escaped(str(raw)).replace("\n", "\\n"), style)


def show(*parts: RenderableType) -> None:
    """Print without the spaces that pad a table's lines, which would wrap in a narrower window or a paste."""
    for part in parts:
        for segments in out.render_lines(part, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            out.print(line, soft_wrap=True)


def print_json(value: Any) -> None:
    """JSON is UTF-8 whatever the locale, and is never wrapped."""
    sys.stdout.buffer.write(_escaped(json.dumps(value, ensure_ascii=False, indent=2)).encode() + b"\n")
    sys.stdout.buffer.flush()


def wants_json(asked: bool) -> bool:
    return asked or not out.is_terminal


_bar = Progress(
    TextColumn("{task.description}", markup=False),
    BarColumn(),
    MofNCompleteColumn(),
    TimeElapsedColumn(),
    console=err,
    transient=True,
    redirect_stdout=False,
)


@contextmanager
def progress_bar() -> Iterator["ProgressFnT"]:
    """A bar on stderr, which appears with the first report and leaves nothing behind."""
    task = _bar.add_task("")

    async def report(progress: float, total: float | None, message: str | None) -> None:
        _bar.update(task, completed=progress, total=total, description=text(message or "Working").plain)
        if err.is_terminal:
            _bar.start()

    try:
        yield report
    finally:
        clear_progress()
        _bar.remove_task(task)


def clear_progress() -> None:
    """Take the bar away, as before a question. The next report brings it back."""
    if _bar.live.is_started:
        _bar.stop()

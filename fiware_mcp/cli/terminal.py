"""Writing to the terminal. Text from a broker or a server is never read as markup or as an escape sequence."""

import json
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rich.console import Console, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.prompt import Confirm
from rich.text import Text

if TYPE_CHECKING:
    from mcp.shared.dispatcher import ProgressFnT

# Control characters, and those that reorder or break the line around them.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

out = Console(markup=False, emoji=False, highlight=False)
err = Console(markup=False, emoji=False, highlight=False, stderr=True)


class CommandError(Exception):
    """The error for a command that cannot run as it was given. The message is one line."""


def _escaped(raw: str) -> str:
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", raw)


def text(raw: object, style: str = "") -> Text:
    """Return any value as one line of Rich text, with its control characters and line breaks escaped."""
    return Text(_escaped(str(raw)).replace("\n", "\\n"), style)


def show(*parts: RenderableType, console: Console = out) -> None:
    """Print without the spaces that pad a table's lines, which would wrap in a narrower window or a paste."""
    for part in parts:
        for segments in console.render_lines(part, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            console.print(line, soft_wrap=True)


def print_json(value: Any) -> None:
    """Print a value on stdout as indented JSON, in UTF-8 whatever the locale, and never wrapped."""
    sys.stdout.buffer.write(_escaped(json.dumps(value, ensure_ascii=False, indent=2)).encode() + b"\n")
    sys.stdout.buffer.flush()


def print_error(message: object) -> None:
    """Print a message on stderr, in red and after the program's name."""
    err.print(text(f"fiware-mcp: {message}", "red"), soft_wrap=True)


def print_error_and_hints(body: dict[str, Any], *, except_kind: str | None = None) -> None:
    """Print a result's error, if it failed, and its hints on stderr, leaving out hints of `except_kind`."""
    if not body["ok"]:
        print_error(body["error"]["message"])
    for hint in body.get("hints", []):
        if hint["kind"] != except_kind:
            err.print(text(f"Hint: {hint['message']}"), soft_wrap=True)


def wants_json(asked: bool) -> bool:
    """Return whether to print JSON: if it was asked for, or if stdout is not a terminal."""
    return asked or not out.is_terminal


def can_ask() -> bool:
    """Return whether a person sits at a terminal, who can be asked."""
    return sys.stdin.isatty() and err.is_terminal


def show_question(question: str) -> None:
    """Print a server's question on stderr."""
    clear_progress()
    show(*(text(line, "bold" if line.startswith("- ") else "") for line in question.split("\n")), console=err)


def ask_to_go_ahead() -> bool | None:
    """Return the person's yes or no, or None if they break off."""
    # The event loop's handler would hold Ctrl-C back until a line is entered.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return Confirm.ask("Go ahead?", console=err, default=False)
    except (EOFError, KeyboardInterrupt):
        err.print()
        return None
    finally:
        signal.signal(signal.SIGINT, handler)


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
    """Yield a callback that draws a progress bar on stderr, which appears with the first report and leaves nothing."""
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

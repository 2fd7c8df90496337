"""The result of `show_map` or `show_chart` as a file."""

from pathlib import Path

from mcp.types import CallToolResult

from fiware_mcp.results import Failure, invalid
from fiware_mcp.toolsets.views import META_KEY


def save(result: CallToolResult, path: Path) -> None:
    """Write a result's view to `path`, as a page that needs no server (.html) or as a picture (.png)."""
    extension, view = path.suffix.lower(), (result.meta or {}).get(META_KEY)
    if extension not in (".html", ".png"):
        raise invalid(f"{path.name!r} has to end in .html or .png.")
    if view is None:
        raise invalid("The result has no view to save. show_map and show_chart make one.")
    from fiware_mcp.toolsets.views import render

    content = render.png(view) if extension == ".png" else render.page(view).encode()
    try:
        path.write_bytes(content)
    except OSError as error:
        raise Failure("file_error", f"{str(path)!r} cannot be written: {error.strerror}.") from error

"""Streaming a selection into a file, which appears whole or not at all."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from tempfile import TemporaryFile

import anyio.to_thread

from fiware_mcp.analysis.diagnosis.names import meant
from fiware_mcp.analysis.wording import listed, quoted
from fiware_mcp.broker import query
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query.projection import project
from fiware_mcp.files.folder import Folder
from fiware_mcp.files.saving import extension_of, settle
from fiware_mcp.files.stored import stored_kinds
from fiware_mcp.files.writers import WRITERS
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Hint, Result, Retry

_MOST_HINTS = 5


async def export(
    broker: Broker, wanted: Filter, attrs: Sequence[str] | None, folder: Folder, path: str, *, overwrite: bool
) -> Result:
    extension = extension_of(path, list(WRITERS))
    # A file must say what its names mean, even where the broker named the context only in a header.
    context = {"@context": broker.context_url} if broker.context_url else {}
    with (
        folder.create(path, overwrite=overwrite) as file,
        # Beside the file, because the system's temporary folder is often memory.
        TemporaryFile("w+", encoding="utf-8", newline="\n", prefix=".", dir=os.path.dirname(file.name)) as spool,
    ):
        writer, unmet, types = WRITERS[extension](file, spool), list(attrs or ()), set[str]()
        async with query.scan(broker, replace(wanted, exact=True), attrs=attrs) as scan:
            async for batch in scan:
                entities = [project(entity if "@context" in entity else entity | context, attrs) for entity in batch]
                if unmet:
                    unmet = [name for name in unmet if not any(name in entity for entity in entities)]
                    types.update(name for entity in entities for name in types_of(entity))
                try:
                    await anyio.to_thread.run_sync(writer.add, entities)
                except ValueError as error:
                    message = "An entity is not faithful JSON, so no file was written."
                    raise Failure("invalid_response", message) from error
        result = scan.result
        if not (result.coverage and result.coverage.complete):
            message = (
                f"The scan ended early, with {writer.count:,} matches, so no file was written: it would have looked "
                "complete. The hints say why. Export narrower selections, or try again."
            )
            raise Failure("limit", message, status=result.status, coverage=result.coverage)
        await anyio.to_thread.run_sync(writer.finish)
        size = await settle(file)
    if unmet and writer.count:
        result.hints += await _unmet_hints(broker, attrs or (), unmet, types)
    result.data = {"path": path, "count": writer.count, "format": extension, "bytes": size}
    return result


async def _unmet_hints(broker: Broker, attrs: Sequence[str], unmet: list[str], types: set[str]) -> list[Hint]:
    """Why names in `attrs` gave no column, each with a retry that has all the corrections."""
    stored, better, reasons = await stored_kinds(broker, types), {}, {}
    for name in unmet:
        attribute = re.split(r"[{\[.]", name)[0]
        if attribute != name and attribute in stored:
            better[name] = attribute
            reasons[name] = (
                f"attrs takes whole attributes, such as {quoted(attribute)}. For a member, or an attribute of a "
                "linked entity, use export_table."
            )
        elif name not in stored and (near := meant(name, stored)):
            better[name], reasons[name] = near, f"The nearest stored name is {quoted(near)}."
    retry = Retry({"attrs": list(dict.fromkeys(better.get(name, name) for name in attrs)), "overwrite": True})
    shown, rest = unmet[:_MOST_HINTS], unmet[_MOST_HINTS:]
    more = [Hint("no_column", f"These gave no column either: {listed(rest)}.")] if rest else []
    return [
        Hint(
            "no_column",
            f"{quoted(name)} gave no column. {reasons.get(name, 'No exported entity has it.')}",
            retry if name in better else None,
        )
        for name in shown
    ] + more

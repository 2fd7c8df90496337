"""Streaming a selection into a file, which appears whole or not at all."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from tempfile import TemporaryFile

import anyio.to_thread

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.query.projection import project
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.near_names import meant
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.ngsi.writing.members import iri_members
from fiware_mcp.results import Failure, Hint, Result, Retry, shorten
from fiware_mcp.toolsets.exporting.saving import extension_of, sync_to_disk
from fiware_mcp.toolsets.exporting.writers import WRITERS
from fiware_mcp.toolsets.workdir.folder import Folder
from fiware_mcp.toolsets.workdir.stored import stored_kinds

_MOST_HINTS = 5


async def export_matches(
    broker: BrokerSession, wanted: Filter, attrs: Sequence[str] | None, folder: Folder, path: str, *, overwrite: bool
) -> Result:
    """Stream the matching entities to `path` in its extension's format, and return their count and the file's size.

    If the scan cannot read every match, it fails and leaves no file.
    """
    extension = extension_of(path, list(WRITERS))
    # A file must say what its names mean, even where the broker named the context only in a header.
    context = {"@context": broker.context_url} if broker.context_url else {}
    with (
        folder.create(path, overwrite=overwrite) as file,
        # Beside the file, because the system's temporary folder is often memory.
        TemporaryFile("w+", encoding="utf-8", newline="\n", prefix=".", dir=os.path.dirname(file.name)) as spool,
    ):
        writer, unmet, types = WRITERS[extension](file, spool), list(attrs or ()), set[str]()
        iris: list[str] = []
        async with query.scan(broker, replace(wanted, exact=True), attrs=attrs) as scan:
            async for batch in scan:
                entities = [project(entity if "@context" in entity else entity | context, attrs) for entity in batch]
                if not (iris or context):
                    iris = [name for entity in entities for name in iri_members(entity)]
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
        size = await sync_to_disk(file)
    if unmet and writer.count:
        result.hints += await _unmet_hints(broker, attrs or (), unmet, types)
    if iris:
        result.hints.append(_member_iris_hint(broker, iris[0]))
    result.data = {"path": path, "count": writer.count, "format": extension, "bytes": size}
    return result


def _member_iris_hint(broker: BrokerSession, example: str) -> Hint:
    message = (
        f"Members of values are named by IRIs, such as {shorten(example, 120)}, which some brokers would store as "
        "they are. Exported with context_url, they have their short names."
    )
    allowed = broker.settings.contexts
    return Hint("member_iris", message, Retry({"context_url": allowed[0], "overwrite": True}) if allowed else None)


async def _unmet_hints(broker: BrokerSession, attrs: Sequence[str], unmet: list[str], types: set[str]) -> list[Hint]:
    """Return hints on why names in `attrs` gave no column, each with a retry that has all the corrections."""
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

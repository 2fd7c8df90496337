"""Columns whose names do not suit the broker: it stores them otherwise, or refuses them. Each gets a retry."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.attributes import KINDS
from fiware_mcp.results import Failure, invalid
from fiware_mcp.toolsets.importing.columns.headings import listing
from fiware_mcp.toolsets.importing.columns.targets import ColumnTarget
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.workdir import flat
from fiware_mcp.toolsets.workdir.stored import stored_kinds


async def check_columns(
    broker: BrokerSession, targets: Mapping[str, ColumnTarget], options: ImportOptions, types: Iterable[str]
) -> None:
    """Refuse `Speed` where the broker has `speed`, and a plain column where it has a Relationship.

    A column that the caller has named in `columns` is taken as meant.
    """
    stored = await stored_kinds(broker, types)
    spelled = {name.casefold(): name for name in stored}
    named = {target.attribute for target in targets.values()}
    meant = {}
    for heading, target in targets.items():
        name, member = flat.split(target.field)
        known = name if name in stored else spelled.get(name.casefold())
        if known is None or (known != name and known in named) or heading in options.columns:
            continue
        holders = {KINDS.get(kind, "value") for kind in stored[known]}
        if member is None and holders in ({"object"}, {"vocab"}):
            meant[heading] = f"{known}.{min(holders)}"
        elif known != name:
            meant[heading] = _renamed(target, known)
    if meant:
        pairs = listing(f"{heading} as {better}" for heading, better in meant.items())
        raise invalid(
            f"The broker stores these columns in another letter case or kind: {pairs}. Nothing was written. "
            "Rename them with columns, or map one to itself to keep it as it is.",
            options.rename_hint("This writes them as they are stored.", meant),
        )


@contextmanager
def offering_names(targets: Mapping[str, ColumnTarget], options: ImportOptions) -> Iterator[None]:
    """Add a retry that renames columns to a failure in the block, if it says that the broker refuses their names."""
    try:
        yield
    except Failure as failure:
        data = failure.result.data
        better = data.get("refused_names", {}) if isinstance(data, dict) else {}
        if renamed := {
            heading: _renamed(target, better[target.attribute])
            for heading, target in targets.items()
            if target.attribute in better
        }:
            failure.result.hints.append(options.rename_hint("This broker takes these names.", renamed))
        raise


def _renamed(target: ColumnTarget, attribute: str) -> str:
    return str(replace(target, field=attribute + target.field.removeprefix(target.attribute)))

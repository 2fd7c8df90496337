"""Noticing that a table's columns mean stored attributes, but as written would land beside or over them."""

from collections.abc import Iterable
from dataclasses import replace

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.files import flat
from fiware_mcp.files.columns.layout import Layout
from fiware_mcp.files.stored import stored_kinds
from fiware_mcp.ngsi.attributes import KINDS
from fiware_mcp.results import invalid, shorten


async def check_columns(broker: Broker, layout: Layout, types: Iterable[str]) -> None:
    """Refuse `Speed` where the broker has `speed`, and a plain column where it has a Relationship.

    A column that the caller has named in `columns` is taken as meant.
    """
    stored = await stored_kinds(broker, types)
    spelled = {name.casefold(): name for name in stored}
    named = {column.target.attribute for column in layout.columns.values()}
    meant = {}
    for heading, column in sorted(layout.columns.items()):
        name, member = flat.split(column.target.field)
        known = name if name in stored else spelled.get(name.casefold())
        if known is None or (known != name and known in named) or heading in layout.options.columns:
            continue
        holders = {KINDS.get(kind, "value") for kind in stored[known]}
        if member is None and holders in ({"object"}, {"vocab"}):
            meant[heading] = f"{known}.{min(holders)}"
        elif known != name:
            meant[heading] = str(replace(column.target, field=known + column.target.field.removeprefix(name)))
    if meant:
        pairs = shorten(", ".join(f"{heading} as {better}" for heading, better in meant.items()), 600)
        raise invalid(
            f"The broker stores these columns in another letter case or kind: {pairs}. Nothing was written. "
            "Rename them with columns, or map one to itself to keep it as it is.",
            layout.options.rename_hint("This writes them as they are stored.", meant),
        )

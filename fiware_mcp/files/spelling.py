"""Noticing that a table's columns mean stored attributes, but as written would land beside or over them."""

from fiware_mcp.broker import discovery
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.files import flat
from fiware_mcp.files.reader import Contents, Options
from fiware_mcp.ngsi.attributes import KINDS, types_of
from fiware_mcp.results import Failure, Hint, Retry, invalid, shorten

_TYPES_CHECKED = 5


async def check_columns(broker: Broker, contents: Contents, options: Options) -> None:
    """Refuse `Speed` where the broker has `speed`, and a plain column where it has a Relationship.

    A column that the caller has named in `columns` is taken as meant.
    """
    stored = await _stored_kinds(broker, sorted({name for entity in contents.entities for name in types_of(entity)}))
    spelled = {name.casefold(): name for name in stored}
    named = {flat.split(field)[0] for field in contents.fields}
    meant = {}
    for field in sorted(contents.fields.difference(options.columns.values())):
        name, member = flat.split(field)
        known = name if name in stored else spelled.get(name.casefold())
        if known is None or (known != name and known in named):
            continue
        holders = {KINDS.get(kind, "value") for kind in stored[known]}
        if member is None and holders in ({"object"}, {"vocab"}):
            meant[field] = f"{known}.{min(holders)}"
        elif known != name:
            meant[field] = known + field.removeprefix(name)
    if meant:
        pairs = shorten(", ".join(f"{field} as {better}" for field, better in meant.items()), 600)
        retry = Retry({"columns": {**options.columns, **meant}, "confirm": None})
        raise invalid(
            f"The broker stores these columns in another letter case or kind: {pairs}. Nothing was written. "
            "Rename them with columns, or map one to itself to keep it as it is.",
            Hint("rename_columns", "This writes them as they are stored.", retry),
        )


async def _stored_kinds(broker: Broker, types: list[str]) -> dict[str, set[str]]:
    kinds: dict[str, set[str]] = {}
    for name in types[:_TYPES_CHECKED]:
        try:
            info = (await discovery.type_info(broker.aside(), name)).data
        except Failure:
            continue  # The type is new, or the write will meet the same failure and report it.
        for details in info["attributeDetails"]:
            kinds.setdefault(str(details.get("attributeName")), set()).update(details["attributeTypes"])
    return kinds

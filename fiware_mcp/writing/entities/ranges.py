"""The warning for a number that would be written outside its attribute's defined range."""

from collections.abc import Iterable

from anyio.to_thread import run_sync

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.attributes import attributes, instances
from fiware_mcp.ngsi.definitions import range_in
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.results import Hint, Json, shorten
from fiware_mcp.writing.entities import warnings


async def warn(broker: BrokerSession, types: Iterable[str], written: Json) -> None:
    """Add a hint for each of these normalized attributes of an entity whose number is outside its range."""
    definitions = broker.connection.definitions
    for type in types:
        defined = await run_sync(definitions.of_type, type) if definitions.of_model else definitions.of_type(type)
        for name, member in attributes(written) if defined else ():
            for each in instances(member):
                value, unit = each.get("value"), each.get("unitCode")
                ends = range_in(defined.get(local_name(name)), unit and str(unit)) if is_number(value) else None
                if ends and not ends[0] <= each["value"] <= ends[1]:
                    message = f"{shorten(name)} would be {value}, outside its range of {ends[0]:g} to {ends[1]:g}."
                    warnings.add(broker, Hint("out_of_range", f"{message} Check its scale and unit."))

"""What a caller should know before a write that is allowed, and may still be a mistake."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from anyio.to_thread import run_sync

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes.accepted import leaves
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import KINDS, attributes, content, instances, kind_of
from fiware_mcp.ngsi.definitions import range_in
from fiware_mcp.ngsi.names import local_name, same_name
from fiware_mcp.ngsi.numbers import is_number
from fiware_mcp.ngsi.writing.differences import FEWEST_DECIMALS, PLAIN_MEMBERS
from fiware_mcp.results import Failure, Hint, Json, shorten


def add(broker: BrokerSession, hint: Hint) -> None:
    """Add the hint to the call's result, unless that has three of its kind already."""
    if sum(each.kind == hint.kind for each in broker.hints) < 3:
        broker.hint(hint.kind, hint.message, hint.retry)


def about_replacing(broker: BrokerSession, name: str, old: Any, new: Any) -> None:
    """Add a hint if the new instance changes the kind, turns a number into text, is older, or drops metadata."""
    if name in PLAIN_MEMBERS or old is None:
        return
    name = shorten(name)
    if (was := kind_of(old)) and was != new["type"]:
        advice = f'To keep it one, write it as {{"type": "{was}", "{KINDS[was]}": …}}.'
        add(broker, Hint("kind_changed", f"{name} was a {was}, and becomes a {new['type']}. {advice}"))
    if _becomes_text(content(old), content(new)):
        message = f"A number in {name} becomes text, which comparisons and totals skip. Write numbers without quotes."
        add(broker, Hint("number_becomes_text", message))
    stored, written = (times.parse_datetime(each.get("observedAt")) for each in (old, new))
    if stored and written and written < stored:
        message = f"An older reading of {name} replaces a newer one. import_history adds past readings instead."
        add(broker, Hint("older_reading", message))
    kept = (*KINDS.values(), *new)
    if dropped := [member for member in old if not any(same_name(each, member, {}) for each in kept)]:
        advice = "Send them too to keep them, or use merge: true if the tool has that argument."
        message = f"Replacing {name} drops its {shorten(', '.join(sorted(dropped)), 200)}. {advice}"
        add(broker, Hint("metadata_dropped", message))


def about_lists_of_one(broker: BrokerSession, rules: WriteRules, body: Json) -> None:
    """Add a hint for each attribute in a request's body whose value this broker will store without its brackets."""
    for name, member in attributes(body) if rules.unwraps else ():
        if any(isinstance(value := each.get("value"), list) and len(value) == 1 for each in instances(member)):
            message = f"This broker stores a list of one in {shorten(name)} as its item, which JSON-LD takes as equal."
            add(broker, Hint("value_reshaped", message))


def about_absent(broker: BrokerSession, absent: Sequence[str]) -> None:
    """Add a hint that an entity lacks attributes which the call was to remove or rename."""
    add(broker, Hint("attribute_absent", f"Not every entity has {shorten(', '.join(absent), 200)}."))


def about_removing(broker: BrokerSession, rules: WriteRules, prior: Json) -> None:
    """Add a hint if an undo may restore the numbers in `prior` rounded.

    An undo restores what was read, and some brokers print fewer decimals than they store.
    """
    known = broker.connection.rounds_numbers
    if not (known or rules.may_round):
        return
    decimals = [_decimals(leaf) for leaf in leaves(prior) if isinstance(leaf, float)]
    if decimals and (known or max(decimals) == FEWEST_DECIMALS):
        prints = "prints" if known else "may print"
        message = f"This broker {prints} numbers rounded, so an undo restores them without any further decimals."
        add(broker, Hint("undo_rounds", message))


def about_guard(broker: BrokerSession, rules: WriteRules, failure: Failure) -> None:
    """Add a hint to name the dialect, if the write was refused as unsupported on a broker that was not recognised."""
    if rules.guessed and failure.cause == "unsupported":
        broker.hint(
            "dialect_unknown",
            "This broker was not recognised, so a write is refused if it would harm any broker that it might be. "
            "The operator can name it with NGSI_LD_DIALECT: orion-ld, scorpio, antares, stellio, or standard for one "
            "that follows the standard.",
        )


def _decimals(number: float) -> int:
    return -int(Decimal(repr(number)).as_tuple().exponent)


def _becomes_text(old: Any, new: Any) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return any(_becomes_text(old[name], new[name]) for name in old.keys() & new.keys())
    if isinstance(old, list) and isinstance(new, list):
        return any(map(_becomes_text, old, new))
    return is_number(old) and isinstance(new, str)


async def about_ranges(broker: BrokerSession, types: Iterable[str], written: Json) -> None:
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
                    add(broker, Hint("out_of_range", f"{message} Check its scale and unit."))

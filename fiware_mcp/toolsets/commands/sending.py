"""The way of one command: finding its devices, the confirmation, the sending, and what the caller is told."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import anyio

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions import lookups
from fiware_mcp.broker.subscriptions.sources import INFO, STATUS, ContextSources, commands, reporting_attribute
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, as_list, types_of
from fiware_mcp.ngsi.names import iri_of, local_name, same_name
from fiware_mcp.ngsi.writing import wording
from fiware_mcp.ngsi.writing.normalize import normalize_attributes
from fiware_mcp.results import Failure, Hint, Json, Result, Retry, invalid, shorten
from fiware_mcp.toolsets.commands.following import follow
from fiware_mcp.toolsets.commands.subject import COMMANDS
from fiware_mcp.writing.apply import carry_out
from fiware_mcp.writing.entities.reading import EntityReader, StoredEntity
from fiware_mcp.writing.entities.steps import known_types
from fiware_mcp.writing.journal import Journal
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import Step, WriteCall, WritePlan

_NO_UNDO = "A command operates real devices, and cannot be undone."


@dataclass(frozen=True)
class Command:
    """A command, its value, and the ids of the devices that it goes to."""

    ids: Sequence[str]
    name: str
    value: Any


async def send(request: WriteCall, command: Command, wait: float) -> Answer:
    """Send a command once it is confirmed, wait up to `wait` seconds for answers, and return each device's status.

    A dry run, or a call that is not yet confirmed, gets a preview instead.
    """
    if not request.broker.settings.enable_commands:
        message = "Commands are disabled, and nothing was sent. The operator can set NGSI_LD_ENABLE_COMMANDS=true."
        raise Failure("read_only", message)
    if command.name in ENTITY_MEMBERS:
        raise invalid(f"{command.name} is not a command. get_attributes lists the commands of a type.")
    normalize_attributes({command.name: {"type": "Property", "value": command.value}})
    steps: list[Step] = []

    async def plan() -> WritePlan:
        steps[:] = await _steps(request.broker, command)
        return WritePlan(steps, COMMANDS)

    preview = {"command": command.name, "value": command.value, "devices": list(command.ids), "undoable": False}
    try:
        answer = await carry_out(
            replace(request, irreversible=True, question=_question(command)), plan, targets=command.ids, admitted=True
        )
    except Failure as failure:
        if failure.kind == "confirmation_required":
            asked = failure.result.data
            failure.result.data = {name: asked[name] for name in ("confirm", "expires_at", "approve") if name in asked}
            failure.result.data |= preview
            request.broker.hint("no_undo", _NO_UNDO)
        raise
    if not isinstance(answer, Result):
        return answer
    if answer.change_id is None:
        return Result({"dry_run": True, **preview}, hints=[Hint("no_undo", _NO_UNDO)])
    try:
        await follow(request, answer.change_id, steps, wait)
    finally:
        with anyio.CancelScope(shield=True):
            await _record(request, answer.change_id, steps)
    return replace(_result(steps, wait), change_id=answer.change_id)


def _question(command: Command) -> str:
    """Return the text that a person agrees to. It has the whole value, and names every device."""
    what = f"Send the command {wording.literal(command.name)}"
    what += "" if command.value == "" else f" with the value {wording.literal(command.value)}"
    return "\n".join([f"{what} to:", *(f"- {wording.name(each)}" for each in command.ids), _NO_UNDO])


async def _steps(broker: BrokerSession, command: Command) -> list[Step]:
    """Return a step for each device. One device that does not have the command refuses them all."""
    read = await EntityReader(broker, broker.context_url).read(command.ids)
    stored = {each: read.get(each) for each in command.ids}
    types = {iri_of(name) for each in stored.values() if each for name in types_of(each.expanded)}
    found = await lookups.registrations(broker, types, command.ids)
    # An agent creates a device's entity only when the device first reports.
    found += await lookups.registrations_by_id(broker, [each for each in command.ids if not stored[each]])
    sources = ContextSources(found)
    # A partial update never adds an attribute, so where registrations are not listed, trying one changes no data.
    may_try = bool(sources.problem) and not (await broker.dialect()).subscriptions.garbles_partial_updates
    return [_step(broker, command, each, stored[each], sources, may_try) for each in command.ids]


def _step(
    broker: BrokerSession,
    command: Command,
    entity_id: str,
    stored: StoredEntity | None,
    sources: ContextSources,
    may_try: bool,
) -> Step:
    entity = stored.named if stored else {}
    own = sources.of(entity_id, [*types_of(entity), *types_of(stored.expanded)] if stored else [])
    if stored is None:
        own = [source for source in own if any(each.get("id") == entity_id for each in source.selectors)]
        if not own:
            message = f"There is no device {shorten(entity_id, 200)}, so nothing was sent."
            look = Hint("find_device", "This looks for it.", Retry({"search": local_name(entity_id)}, "query_entities"))
            raise Failure("broker_error", message, "not_found", status=404, hints=[look])
    known = commands(entity, own)
    name = command.name if command.name in known else next((c for c in known if same_name(command.name, c, {})), None)
    if name is None:
        if not may_try or any(same_name(command.name, each, {}) for each in entity):
            raise _unknown_command(command, entity_id, known)
        name, why = command.name, f"Registrations could not be listed ({sources.problem})"
        broker.hint("command_unverified", f"{why}, so it is not known whether every device has this command.")
    reporting = [reporting_attribute(entity, name, suffix) or local_name(name) + suffix for suffix in (STATUS, INFO)]
    notes: Json = {"context": broker.context_url, "names": reporting}
    if stored:
        notes["types"] = known_types(stored, broker.context_url)
    registered = [name for source in own for each in source.selectors for name in as_list(each.get("type"))]
    return Step(
        entity_id, {}, {"type": types_of(entity) or registered, "command": name, "value": command.value}, notes=notes
    )


def _unknown_command(command: Command, entity_id: str, known: list[str]) -> Failure:
    has = f"It has: {shorten(', '.join(known), 500)}." if known else "It has no commands; update_entity changes data."
    message = f"{shorten(entity_id, 200)} has no command {shorten(command.name)}, so nothing was sent. {has}"
    # No nearest name is offered, because the one nearest to a misspelt `on` may be `off`.
    return Failure("validation", message, "not_found", data={"id": entity_id, "commands": known})


async def _record(request: WriteCall, change_id: str, steps: Sequence[Step]) -> None:
    try:
        await Journal.of(request).record(change_id, dict(enumerate(steps)))
    except Failure as failure:  # The caller must still learn what the devices said.
        request.broker.hint("journal", f"The outcome could not be recorded. {failure.message}")


def _result(steps: Sequence[Step], wait: float) -> Result:
    rows = [
        {"id": step.id, "status": step.notes.get("status", "not_sent"), "info": step.notes.get("info")}
        for step in steps
    ]
    counts = Counter(row["status"] for row in rows)
    hints = []
    if unanswered := [step for step in steps if step.outcome == "unknown"]:
        message = "An unconfirmed device may still act, and sending again is a new command. This shows its status."
        look = {"id": [step.id for step in unanswered], "attrs": unanswered[0].notes["names"], "sys_attrs": True}
        hints.append(Hint("command_unanswered", message, Retry(look, "query_entities")))
    if counts["ok"] == len(rows):
        return Result(rows, 200, hints=hints)
    summary = ", ".join(f"{number} {status}" for status, number in counts.items())
    first = next((step.failure for step in steps if step.failure), None)
    message = f"Not every device confirmed the command: {summary}; see data." + (f" {first.message}" if first else "")
    if counts["pending"]:
        message += " A pending command was handed to the broker, which does not show that its device got it."
        message += " Agents built on iotagent-node-lib drop commands to devices that poll." if wait else ""
    if len(counts) > 1:
        return Failure("partial_update", message, data=rows, hints=hints).result
    kind, cause, status = (first.kind, first.cause, first.result.status) if first else ("unconfirmed", None, None)
    return Failure(kind, message, cause, data=rows, status=status, hints=hints).result

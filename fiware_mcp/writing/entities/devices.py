"""Writes that reach beyond the broker: one to a device's command is refused, and a forwarded one says so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions import lookups, sources
from fiware_mcp.broker.subscriptions.sources import ContextSource, ContextSources
from fiware_mcp.ngsi.attributes import content, instances, types_of
from fiware_mcp.ngsi.names import is_iri, same_name
from fiware_mcp.ngsi.writing.differences import names
from fiware_mcp.results import Failure, Hint, Json, Retry, compact, shorten
from fiware_mcp.writing.entities import verify, warnings
from fiware_mcp.writing.entities.comparing import touched_names
from fiware_mcp.writing.entities.planner import WriteItem
from fiware_mcp.writing.entities.steps import terms_of, type_names
from fiware_mcp.writing.plan import Step, WriteCall, due


@dataclass(frozen=True)
class _Forwarded:
    """A step that a registration has the broker forward, with the names of the attributes concerned."""

    step: Step
    names: list[str]
    # Those of the names that the broker is meant to keep no copy of.
    proxied: list[str]


async def check(request: WriteCall, steps: Sequence[Step], *, undoing: bool, previewed: bool) -> None:
    """Fail the steps that would write a command, and give a hint for those that a registration forwards."""
    broker = request.broker
    covering, problem = await _covering_sources(broker, due(steps))
    if problem and previewed:
        message = f"Registrations could not be listed ({problem}), so this write may reach a device or another source."
        broker.hint("forwarding_unknown", message)
    for step in due(steps):
        forwarded = _forwarded(step, covering[step.id])
        # Bringing an entity back as it was operates nothing, unless its creation is forwarded too.
        harmless = step.action == "delete" or (undoing and step.action == "create" and not forwarded)
        commands = [] if harmless else sources.commands(step.before or {}, covering[step.id])
        if written := _among(_written_names(step), commands):
            _refuse_command(broker, step, written[0], (step.after or {}).get(written[0]))
        elif forwarded:
            step.forwarded = True
            what = shorten(", ".join(forwarded.names), 200) or "this entity"
            message = (
                f"A registration has the broker forward {what} to another source, which may act on the write. "
                "An undo is forwarded too, and cannot take back what the source has done."
            )
            warnings.add(broker, Hint("forwarded", message, Retry({}, "list_registrations")))
    for step in steps:
        if isinstance(step.source, WriteItem) and step.outcome != "not_sent":
            await _point_out_command(request, step, step.source.body)


async def apply(broker: BrokerSession, steps: Sequence[Step]) -> None:
    """Send the steps and read them back, and mark a forwarded one `unknown` if its source may have acted otherwise."""
    covering, _ = await _covering_sources(broker, steps)
    forwarded = [each for step in steps if (each := _forwarded(step, covering[step.id]))]
    for each in forwarded:
        job, each.step.forwarded = each.step.work, True
        # Some brokers store a batch themselves, and forward only single requests.
        job.writes = [replace(write, batch="never") if write.batch == "may" else write for write in job.writes]
    await verify.apply(broker, steps)
    for each in forwarded:
        await _mark_unconfirmed(broker, each)


async def _mark_unconfirmed(broker: BrokerSession, forwarded: _Forwarded) -> None:
    step, failure = forwarded.step, forwarded.step.failure
    status = failure.result.status if failure else None
    if failure and (step.outcome == "not_applied" or (status and status not in range(400, 500))):
        message = (
            "The write was forwarded to another source, which may have acted on it: check there before you repeat it. "
            f"{failure.message}"
        )
        step.fail(Failure("unconfirmed", message, failure.cause, status=status, data=failure.result.data), "unknown")
    elif step.outcome == "applied" and forwarded.proxied:
        own = broker.with_context(step.work.context_url)
        if kept := _among(forwarded.proxied, await sources.stored_by_broker(own, step.id, forwarded.proxied)):
            message = (
                f"The broker stored {shorten(', '.join(kept), 200)} itself, although a registration gives that to "
                "another source alone. That source may have got nothing."
            )
            step.fail(Failure("unconfirmed", message), "unknown")


async def _covering_sources(
    broker: BrokerSession, steps: Sequence[Step]
) -> tuple[dict[str, list[ContextSource]], str | None]:
    """Return the sources of each step's entity, with names as the step has them, and why some may be missing."""
    groups: dict[str | None, list[Step]] = {}
    for step in steps:
        url = step.notes.get("context")
        # Under a context a registration shows a short name, which need not resemble the IRI that a step writes.
        for context in {url, None} if url and any(map(is_iri, _written_names(step))) else {url}:
            groups.setdefault(context, []).append(step)
    covering, problem = {step.id: list[ContextSource]() for step in steps}, None
    for url, own in sorted(groups.items(), key=lambda pair: pair[0] or ""):
        types = {name for step in own for name in type_names(step)}
        found = ContextSources(await lookups.registrations(broker.with_context(url), types, [step.id for step in own]))
        problem = problem or found.problem
        for step in own:
            covering[step.id] += found.of(step.id, [*type_names(step), *types_of(step.after or {})])
    return covering, problem


def _forwarded(step: Step, covering: Sequence[ContextSource]) -> _Forwarded | None:
    takers = [source for source in covering if source.takes(step.action)]
    if not takers:
        return None
    written = [name for name in _written_names(step) if any(source.covers(name) for source in takers)]
    if not (written or step.action == "delete" or any(not source.names for source in takers)):
        return None
    proxies = [source for source in takers if source.is_proxied]
    set_there = [name for name in written if name in (step.after or {}) and any(each.covers(name) for each in proxies)]
    return _Forwarded(step, written, set_there)


def _written_names(step: Step) -> list[str]:
    return list(map(terms_of(step).expand, touched_names(step)))


def _among(written: Sequence[str], others: Sequence[str]) -> list[str]:
    return [name for name in written if any(same_name(name, each, {}) for each in others)]


async def _point_out_command(request: WriteCall, step: Step, body: Json) -> None:
    """Say so if a step that planning skipped or failed was meant for a command.

    A command is seldom stored, and may hold its last value.
    """
    broker = request.broker.with_context(step.source.naming.terms.url)
    if step.outcome == "unchanged":
        if named := _among(names(body), sources.commands(step.before or {}, ())):
            message = f"{shorten(named[0])} is a command, and no device was operated. send_command does that."
            warnings.add(broker, Hint("command_attribute", message))
    elif request.single and step.failure and step.failure.cause == "not_found":
        found = ContextSources(await lookups.registrations_by_id(broker, [step.id]))
        own = [source for source in found.of(step.id, ()) if any("id" in each for each in source.selectors)]
        if named := _among(names(body), sources.commands({}, own)):
            _refuse_command(broker, step, named[0], body[named[0]])


def _refuse_command(broker: BrokerSession, step: Step, name: str, attribute: object) -> None:
    message = (
        f"{shorten(name)} is a command, and writing it could operate the device. Nothing was written to this entity. "
        "send_command operates devices, if the operator sets NGSI_LD_ENABLE_COMMANDS."
    )
    step.fail(Failure("conflict", message, "command_attribute"))
    # What an undo would write is no wish of the caller's, so it is not offered as a command.
    if isinstance(step.source, WriteItem) and (given := instances(attribute)):
        retry = Retry({"id": [step.id], "command": name, "value": compact(content(given[0]))}, "send_command")
        warnings.add(broker, Hint("command_attribute", "This sends it as a command, once it is confirmed.", retry))

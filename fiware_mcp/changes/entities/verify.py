"""Sending steps and reading them back: a write has succeeded only when the broker shows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fiware_mcp.broker.link.replies import Unanswered
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes import routes, sending
from fiware_mcp.changes.entities.reading import Reader, Stored
from fiware_mcp.changes.entities.steps import hint_sparingly, known_types, terms_of
from fiware_mcp.changes.plan import Step
from fiware_mcp.ngsi.attributes import as_list, types_of
from fiware_mcp.ngsi.names import is_absolute, same_name
from fiware_mcp.ngsi.writing.differences import datasets, differences, equivalent, names, same, with_instance
from fiware_mcp.ngsi.writing.terms import Terms
from fiware_mcp.results import Failure, Json, compact, shorten

# With these a gateway has given up waiting, and the broker behind it may still act.
_GATEWAY_ERRORS = (502, 504)


@dataclass
class Findings:
    """How an entity that was read back differs from the wanted one. Each entry has a name, `sent` and `stored`."""

    wrong: list[Json] = field(default_factory=list)
    reshaped: list[Json] = field(default_factory=list)

    def compare(self, name: str, sent: Any, stored: Any, terms: Terms) -> None:
        if not same(sent, stored, name):
            fine = equivalent(sent, stored, terms.iris, name)
            (self.reshaped if fine else self.wrong).append({"attribute": name, "sent": sent, "stored": stored})


async def apply(broker: Broker, steps: Sequence[Step]) -> None:
    await sending.send(broker, [step.work for step in steps])
    answered = [step for step in steps if _needs_reading(step)]
    for url in dict.fromkeys(step.notes.get("context") for step in answered):
        reader, own = Reader(broker, url), [step for step in answered if step.notes.get("context") == url]
        try:
            found = await reader.read(step.id for step in own)
            for step in own:
                await _verify(broker, reader, step, found[step.id])
        except Failure as failure:
            message = f"The write was sent and may have been applied, but could not be read back. {failure.message}"
            for step in own:
                if step.outcome == "unknown":
                    step.failure = step.work.failure or Unanswered(failure.kind, message, failure.cause)


def _needs_reading(step: Step) -> bool:
    """Settle the steps that no reading could settle."""
    job: sending.Job = step.work
    status = (job.failure and job.failure.result.status) or 0
    if not job.sent:
        step.outcome = "not_sent"
    elif job.failure and (isinstance(job.failure, Unanswered) or status in _GATEWAY_ERRORS):
        step.fail(_in_doubt(job.failure), "unknown")
    elif job.failure and not (job.reply or job.in_doubt) and status < 500 and status != sending.MULTI_STATUS:
        # Whatever is stored now is someone else's, such as the entity that made a creation a duplicate.
        step.fail(job.failure)
    else:
        return True
    return False


def _in_doubt(failure: Failure) -> Failure:
    if "may have been applied" in failure.message:
        return failure
    message, reply = f"{failure.message} The write was sent, and may have been applied.", failure.result
    return Unanswered(failure.kind, message, failure.cause, status=reply.status, headers=reply.headers, data=reply.data)


async def _verify(broker: Broker, reader: Reader, step: Step, stored: Stored | None) -> None:
    job: sending.Job = step.work
    found = await findings(reader, step, stored)
    lost = _lost(step, stored)
    if not lost and (others := _also_changed(step, stored)):
        message = f"{shorten(step.id, 200)} also differs in {shorten(', '.join(others), 200)}, which was not written."
        hint_sparingly(broker, "also_changed", f"{message} Someone else may have changed it at the same time.")
    # An accepted write whose entity does not show may yet appear, so an undo has to look again.
    if stored or step.after is None or job.failure:
        await settle(reader, step, stored, lost)
    wrong = found.wrong + [{"attribute": name, "sent": "(not named in the write)", "stored": None} for name in lost]
    step.outcome = "not_applied" if wrong else "applied"
    step.reply = job.reply.result(None) if job.reply else None
    if job.failure:
        untouched = same(step.before, step.after)
        if wrong or untouched or job.failure.kind == "partial_update":
            step.fail(job.failure, "failed" if untouched else "not_applied")
        else:
            hint_sparingly(broker, "applied_despite_error", f"{job.failure.message} Yet the write reads back in full.")
    elif wrong and job.reply:
        message = f"The broker answered {job.reply.status}, but does not hold what was written: {_told(wrong)}."
        if stored is None and step.action == "create" and not is_absolute(step.id):
            message += " It may have read the id's start as a prefix, and stored another id. One with urn: is safe."
        data = {"differences": wrong[:10]}
        step.failure = Failure("not_applied", message, status=job.reply.status, headers=job.reply.headers, data=data)
    elif found.reshaped:
        message = f"{shorten(step.id, 200)} reads back in another shape: {_told(found.reshaped)}."
        hint_sparingly(broker, "value_reshaped", message)


def _told(entries: list[Json]) -> str:
    def one(entry: Json) -> str:
        now = "is missing" if entry["stored"] is None else f"is {shorten(compact(entry['stored']), 160)}"
        return f"{shorten(entry['attribute'])} {now}"

    return "; ".join(map(one, entries[:3])) + (f"; and {len(entries) - 3} more" if len(entries) > 3 else "")


async def findings(reader: Reader, step: Step, stored: Stored | None) -> Findings:
    """Compare every attribute that the step touches, with all its instances."""
    found, terms = Findings(), terms_of(step)
    if step.after is None or stored is None:
        if step.after is not None or stored is not None:
            found.wrong.append({"attribute": "the entity", "sent": None, "stored": stored and "still stored"})
        return found
    if step.before is None and not same_types(step.after["type"], stored, terms):
        found.wrong.append({"attribute": "type", "sent": step.after["type"], "stored": stored.named.get("type")})
    for name in touched(step):
        key = await locate(reader, stored, name, terms)
        wanted, actual = datasets(step.after, name), datasets(stored.named, key or "")
        for dataset in wanted | actual:
            found.compare(name, wanted.get(dataset), actual.get(dataset), terms)
    return found


async def mismatches(reader: Reader, stored: Stored, entity: Json, terms: Terms) -> list[str]:
    """The members in which a stored entity is not the given one, however the broker has reshaped it."""
    notes = {"context": terms.url, "terms": terms.iris, "opaque": terms.opaque}
    found = await findings(reader, Step(entity["id"], None, entity, notes=notes), stored)
    given = [await locate(reader, stored, name, terms) for name in names(entity)]
    extra = [key for key in names(stored.named) if key not in given]
    return list(dict.fromkeys([*(entry["attribute"] for entry in found.wrong), *extra]))


def same_types(given: Any, stored: Stored, terms: Terms) -> bool:
    """Whether the entity has each of these types."""
    named, iris = types_of(stored.named), types_of(stored.expanded)

    def has(name: str) -> bool:
        if name in named or name in iris:
            return True
        return (":" in name or bool(terms.opaque)) and any(same_name(name, each, {}) for each in iris)

    return all(has(terms.expand(name)) for name in as_list(given))


def touched(step: Step) -> list[str]:
    changed = (each.name for each in differences(step.before, step.after))
    return list(dict.fromkeys([*changed, *step.notes.get("iris", ())]))


async def locate(reader: Reader, stored: Stored, name: str, terms: Terms) -> str | None:
    key = await reader.key(stored, terms.expand(name))
    if key is None and terms.opaque:  # Only a new entity gets here, and all its attributes are this write's.
        return next((each for each in names(stored.named) if same_name(name, each, terms.iris)), None)
    return key


def _lost(step: Step, stored: Stored | None) -> list[str]:
    """Attributes that the step did not touch and that lack an instance now. Their values are others' to change."""
    if step.action != "update" or stored is None:
        return []
    prior, own = step.notes.get("expanded", step.before), step.notes["iris"].values()
    others = (name for name in names(prior) if name not in own)
    return [name for name in others if datasets(prior, name).keys() - datasets(stored.expanded, name).keys()]


def _also_changed(step: Step, stored: Stored | None) -> list[str]:
    if step.action != "update" or stored is None:
        return []
    own = touched(step)
    changed = dict.fromkeys(each.name for each in differences(step.before, stored.named))
    return [name for name in changed if not any(same_name(each, name, {}) for each in own)]


async def settle(reader: Reader, step: Step, stored: Stored | None, lost: Sequence[str] = ()) -> None:
    """Reduce a step to what it did in fact, under full IRIs."""
    types = known_types(stored, reader.context_url) if stored and step.before is None else step.notes.get("types")
    prior = step.notes.get("expanded", step.before)
    if step.action == "create":
        before, after = None, stored.expanded if stored else None
    elif step.action == "delete":
        before, after = prior, prior if stored else None
    elif stored is None:  # No update deletes an entity, so someone else did, and there is nothing to undo.
        before = after = prior
    else:
        before = after = {"id": step.id, "type": stored.expanded["type"]}
        for iri, dataset in await _instances_written(reader, step, stored, lost):
            before = with_instance(before, iri, dataset, datasets(prior, iri).get(dataset))
            after = with_instance(after, iri, dataset, datasets(stored.expanded, iri).get(dataset))
    step.before, step.after, step.notes = before, after, {"types": types, "settled": True}


async def _instances_written(
    reader: Reader, step: Step, stored: Stored, lost: Sequence[str]
) -> list[tuple[str, str | None]]:
    prior, iris, terms = step.notes.get("expanded", step.before), dict(step.notes["iris"]), terms_of(step)
    found = []
    for change in differences(step.before, step.after):
        if change.name not in iris and (key := await locate(reader, stored, change.name, terms)):
            iris[change.name] = await reader.iri(stored, key, change.name)
        if change.name in iris:
            found.append((iris[change.name], change.dataset))
    for iri in iris.values():  # A removal in two requests may have been cut off between them.
        was, now = datasets(prior, iri), datasets(stored.expanded, iri)
        if was and None not in was and same(now, {None: routes.stand_in(was)}):
            found.append((iri, None))
    if step.work:  # Read straight after the write, so an instance that has vanished is its doing.
        for iri in [*iris.values(), *lost]:
            found += [(iri, each) for each in datasets(prior, iri) if each not in datasets(stored.expanded, iri)]
    return found

"""Sending writes, alone or in batches. Nothing here repeats a request."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.http.replies import Reply, Unanswered, refusal
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes.routes import Operation, Write
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.results import Failure, Json, compact, json_size, shorten
from ngsi_ld_client.api.context_information_provision import (
    append_attrs,
    create_batch,
    create_entity,
    delete_attrs,
    delete_batch,
    delete_entity,
    update_batch,
    update_entity,
)
from ngsi_ld_client.models import Document
from ngsi_ld_client.types import UNSET

# Orion-LD refuses a body of more than 1 MB.
_BATCH_BYTES = 500_000
_IN_FLIGHT = 8
# Scorpio passes on this code of PostgreSQL as a bad request.
_DEADLOCK = "40P01"
_COERCED = "JSON Type for attribute not according to @context @type field"

# Orion-LD misses some of the stored entities of a batch that has more than 800.
LARGEST_BATCH = 200
_SHARE_OF_TIMEOUT = 1 / 3


@dataclass
class WriteJob:
    """The writes for one entity, and what became of them."""

    id: str
    type: Any
    writes: list[Write]
    context_url: str | None = None
    inline: Any = None
    reply: Reply | None = None  # To the last write that was answered with 2xx.
    failure: Failure | None = None
    in_doubt: bool = False  # Its batch was refused as a whole, which does not say that none of it was written.
    had_company: bool = False  # Another entity of its batch may have caused its failure.
    is_worth_resending: bool = False  # The read-back has shown that it had no effect, through no fault of its own.

    @property
    def sent(self) -> bool:
        """Return whether any of the writes was sent, whether it succeeded or failed."""
        return self.reply is not None or self.failure is not None

    def document(self, body: Json | None) -> Json | None:
        """Return the body with the job's inline @context added, if it has one."""
        return body if body is None or self.inline is None else body | {"@context": self.inline}


def stops_sending(failure: Failure | None) -> bool:
    """Return whether sending should stop after this failure, because further writes would meet the same fate."""
    return failure is not None and (
        isinstance(failure, Unanswered) or failure.cause in ("unavailable", "unauthorized", "rate_limited")
    )


async def send(broker: BrokerSession, jobs: Sequence[WriteJob], *, batched: bool = True) -> None:
    """Send the jobs' writes, in batches where possible, and set each job's `reply` or `failure`.

    Once the broker stops answering, the remaining jobs stay unsent.
    """
    rules = await rules_of(broker)
    groups, alone = _grouped(rules, jobs) if batched else ([], list(jobs))
    for group in groups:
        for batch in _batches(broker, rules, group):
            await _send_batch(broker, batch)
            if any(stops_sending(job.failure) for job in batch):
                return
    halted = False

    async def send_one(job: WriteJob) -> None:
        nonlocal halted
        if not halted:
            await send_alone(broker, job)
            halted = halted or stops_sending(job.failure)

    # The first write creates the tenant, which a broker may fail to do for several requests at once.
    if alone:
        await send_one(alone[0])
    await concurrently.each(send_one, alone[1:], _IN_FLIGHT)


def _grouped(rules: WriteRules, jobs: Sequence[WriteJob]) -> tuple[list[list[WriteJob]], list[WriteJob]]:
    groups: dict[tuple[str, str | None, str], list[WriteJob]] = {}
    alone = []
    for job in jobs:
        operation = _batch_operation(job.writes[0])
        is_risky = operation == "patch" and rules.batch_set_rewrites
        if len(job.writes) == 1 and job.writes[0].batch != "never" and not is_risky:
            groups.setdefault((operation, job.context_url, compact(job.inline)), []).append(job)
        else:
            alone.append(job)
    alone += [group[0] for group in groups.values() if len(group) == 1]
    return [group for group in groups.values() if len(group) > 1], alone


def _batch_operation(write: Write) -> Operation:
    return "patch" if write.operation == "append" else write.operation


def _batches(broker: BrokerSession, rules: WriteRules, jobs: list[WriteJob]) -> Iterator[list[WriteJob]]:
    """Yield the jobs in batches. Each is cut only when the one before has been sent, and so fits its pace."""
    batch, used = list[WriteJob](), 0
    for job in jobs:
        own = json_size(_batch_item(job, job.writes[0]))
        if batch and (len(batch) >= _batch_size(broker, rules) or used + own > _BATCH_BYTES):
            yield batch
            batch, used = [], 0
        batch.append(job)
        used += own
    yield batch


def _batch_item(job: WriteJob, write: Write) -> Any:
    return job.id if write.body is None else job.document({"id": job.id, "type": job.type} | write.body)


async def send_alone(broker: BrokerSession, job: WriteJob) -> None:
    """Send one job's writes in order, up to the first that fails, and set its `reply` or `failure`."""
    job.failure, job.had_company = None, False
    for write in job.writes:
        if write.batch == "must":
            await _send_batch(broker, [job], write)
        else:
            try:
                job.reply = await _request(broker.with_context(job.context_url), job, write)
            except Failure as failure:
                job.failure = _explain_coercion(failure)
            if job.reply and job.reply.status == HTTPStatus.MULTI_STATUS:
                job.failure = _partial_failure(job.reply)
        if job.failure:
            return


async def _request(broker: BrokerSession, job: WriteJob, write: Write) -> Reply:
    client, body = broker.client, Document.from_dict(job.document(write.body) or {})
    match write.operation:
        case "create":
            return await broker.send(create_entity.asyncio_detailed(client=client, body=body))
        case "patch":
            return await broker.send(update_entity.asyncio_detailed(job.id, client=client, body=body))
        case "append":
            return await broker.send(append_attrs.asyncio_detailed(job.id, client=client, body=body))
        case "delete":
            return await broker.send(delete_entity.asyncio_detailed(job.id, client=client))
        case "delete_attribute":
            name, dataset = write.attribute or "", [write.dataset] if write.dataset else UNSET
            return await broker.send(delete_attrs.asyncio_detailed(job.id, name, client=client, dataset_id=dataset))


async def _batch_request(broker: BrokerSession, operation: Operation, items: list[Any]) -> Reply:
    client = broker.client
    if operation == "delete":
        return await broker.send(delete_batch.asyncio_detailed(client=client, body=items))
    body = list(map(Document.from_dict, items))
    if operation == "create":
        return await broker.send(create_batch.asyncio_detailed(client=client, body=body))
    return await broker.send(update_batch.asyncio_detailed(client=client, body=body))


def _partial_failure(reply: Reply) -> Failure:
    message = "The broker applied only part of the write (207). Its report is in data."
    return Failure("partial_update", message, status=reply.status, headers=reply.headers, data=reply.data)


async def _send_batch(broker: BrokerSession, jobs: list[WriteJob], only: Write | None = None) -> None:
    kind = _batch_operation(only or jobs[0].writes[0])
    body = [_batch_item(job, only or job.writes[0]) for job in jobs]
    reply, whole, started = None, None, time.monotonic()
    try:
        reply = await _batch_request(broker.with_context(jobs[0].context_url), kind, body)
    except Failure as failure:
        whole = _explain_coercion(failure)
    timed_out = whole is not None and (whole.kind == "timeout" or whole.result.status == HTTPStatus.GATEWAY_TIMEOUT)
    _note_pace(broker, len(jobs), time.monotonic() - started, timed_out=timed_out)
    if timed_out and len(jobs) > 1:
        broker.hint("smaller_batches", "A batch outlasted the timeout. Further writes are sent in smaller ones.")
    errors = _batch_failures(reply.data if reply else whole and whole.result.data)
    if reply and reply.status == HTTPStatus.MULTI_STATUS:
        # A 207 that names no entity leaves it to the read-back to say which were written.
        reply = replace(reply, status=201 if kind == "create" else 204, data=None)
    for job in jobs:
        job.failure = errors.get(job.id, whole)
        job.reply = job.reply if job.failure else reply
        job.in_doubt |= whole is not None and job.id not in errors and not stops_sending(whole)
        job.had_company = len(jobs) > 1 and not _is_own_fault(errors.get(job.id))


def _is_own_fault(failure: Failure | None) -> bool:
    """Return whether a batch's report on one entity is a refusal that sending it alone would meet again."""
    return failure is not None and (failure.result.status or 0) in range(400, 500) and _DEADLOCK not in failure.message


def _batch_failures(report: Any) -> dict[str, Failure]:
    """Return the failures in a BatchOperationResult by id. Scorpio spells it its own way, and sends it with 4xx too."""
    found = {}
    listed = report.get("errors") if isinstance(report, dict) else None
    for entry in listed if isinstance(listed, list) else ():
        problem = entry.get("error", entry.get("ProblemDetails")) if isinstance(entry, dict) else None
        if isinstance(problem, dict):
            status = problem["status"] if isinstance(problem.get("status"), int) else HTTPStatus.MULTI_STATUS.value
            failure = refusal(status, {}, compact(problem).encode())
            found[str(entry.get("entityId", entry.get("id")))] = _explain_coercion(failure)
    return found


def coerced_attribute(problem: Any) -> str | None:
    """Return the IRI of the attribute that Orion-LD refused because its term has a "@type", or else None."""
    coerced = isinstance(problem, dict) and problem.get("title") == _COERCED
    return str(problem.get("detail")) if coerced else None


def _explain_coercion(failure: Failure) -> Failure:
    if not (iri := coerced_attribute(failure.result.data)):
        return failure
    message = (
        f'The context defines the term for {shorten(iri, 120)} with a "@type", and this broker then refuses it as a '
        'Property or Relationship. Name the attribute by that IRI, or remove "@type" from its definition.'
    )
    reply = failure.result
    return Failure(failure.kind, message, failure.cause, status=reply.status, headers=reply.headers, data=reply.data)


def _batch_size(broker: BrokerSession, rules: WriteRules) -> int:
    """Return how many entities a batch may have, so that it is answered well within the timeout."""
    seconds = max(broker.connection.seconds_an_entity, rules.seconds_an_entity)
    fitting = int(broker.settings.timeout * _SHARE_OF_TIMEOUT / seconds) if seconds else LARGEST_BATCH
    return max(1, min(LARGEST_BATCH, fitting))


def _note_pace(broker: BrokerSession, entities: int, seconds: float, *, timed_out: bool) -> None:
    """Remember how long a batch took. A quick one only eases what a slow one showed, as any request costs that much."""
    aim = broker.settings.timeout * _SHARE_OF_TIMEOUT
    if timed_out or seconds > aim:
        broker.connection.seconds_an_entity = seconds / entities * (2 if timed_out else 1)
    elif seconds < aim / 2:
        broker.connection.seconds_an_entity /= 2

"""Sending writes, alone or in batches. None is ever sent twice."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any

from fiware_mcp.broker import concurrently
from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.link.replies import Reply, Unanswered, refusal
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes.pace import Pace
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
    merge_batch,
    update_batch,
    update_entity,
)
from ngsi_ld_client.models import Document
from ngsi_ld_client.types import UNSET

# Orion-LD refuses a body of more than 1 MB.
_BATCH_BYTES = 500_000
_IN_FLIGHT = 8
_COERCED = "JSON Type for attribute not according to @context @type field"


@dataclass
class Job:
    """The writes for one entity, and what became of them."""

    id: str
    type: Any
    writes: list[Write]
    context_url: str | None = None
    inline: Any = None
    reply: Reply | None = None  # To the last write that was answered with 2xx.
    failure: Failure | None = None
    in_doubt: bool = False  # Its batch was refused as a whole, which does not say that none of it was written.

    @property
    def sent(self) -> bool:
        return self.reply is not None or self.failure is not None

    def document(self, body: Json | None) -> Json | None:
        return body if body is None or self.inline is None else body | {"@context": self.inline}


def halts(failure: Failure | None) -> bool:
    """Whether further writes would only meet the same fate."""
    return failure is not None and (
        isinstance(failure, Unanswered) or failure.cause in ("unavailable", "unauthorized", "rate_limited")
    )


async def send(broker: Broker, jobs: Sequence[Job]) -> None:
    """Give each job its reply or failure. Once the broker stops answering, the remaining ones stay unsent."""
    rules = await rules_of(broker)
    groups, alone = _grouped(rules, jobs)
    for group in groups:
        for batch in _batches(broker, rules, group):
            await _send_batch(broker, rules, batch)
            if any(halts(job.failure) for job in batch):
                return
    halted = False

    async def send_one(job: Job) -> None:
        nonlocal halted
        if not halted:
            await _send_alone(broker, rules, job)
            halted = halted or halts(job.failure)

    # The first write creates the tenant, which a broker may fail to do for several requests at once.
    if alone:
        await send_one(alone[0])
    await concurrently.each(send_one, alone[1:], _IN_FLIGHT)


def _grouped(rules: WriteRules, jobs: Sequence[Job]) -> tuple[list[list[Job]], list[Job]]:
    groups: dict[tuple[str, str | None, str], list[Job]] = {}
    alone = []
    for job in jobs:
        if len(job.writes) == 1 and job.writes[0].batch != "never":
            operation = _batch_operation(rules, job.writes[0])
            groups.setdefault((operation, job.context_url, compact(job.inline)), []).append(job)
        else:
            alone.append(job)
    alone += [group[0] for group in groups.values() if len(group) == 1]
    return [group for group in groups.values() if len(group) > 1], alone


def _batch_operation(rules: WriteRules, write: Write) -> Operation:
    return "patch" if write.operation == "append" and not rules.batch_set_skips_new else write.operation


def _batches(broker: Broker, rules: WriteRules, jobs: list[Job]) -> Iterator[list[Job]]:
    """Each is cut only when the one before has been sent, and so fits the pace that it showed."""
    most = rules.batch_set_limit if jobs[0].writes[0].operation in ("patch", "append") else None
    batch, used, pace = list[Job](), 0, Pace.of(broker)
    for job in jobs:
        own = json_size(_item(job, job.writes[0]))
        full = len(batch) == most or len(batch) >= pace.batch_size(rules, broker.settings.timeout)
        if batch and (full or used + own > _BATCH_BYTES):
            yield batch
            batch, used = [], 0
        batch.append(job)
        used += own
    yield batch


def _item(job: Job, write: Write) -> Any:
    return job.id if write.body is None else job.document({"id": job.id, "type": job.type} | write.body)


async def _send_alone(broker: Broker, rules: WriteRules, job: Job) -> None:
    for write in job.writes:
        if write.batch == "must":
            await _send_batch(broker, rules, [job], write)
        else:
            try:
                job.reply = await _request(broker.with_context(job.context_url), job, write)
            except Failure as failure:
                job.failure = _explained(failure)
            if job.reply and job.reply.status == HTTPStatus.MULTI_STATUS:
                job.failure = _partial(job.reply)
        if job.failure:
            return


async def _request(broker: Broker, job: Job, write: Write) -> Reply:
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


async def _batch_request(broker: Broker, operation: Operation, items: list[Any]) -> Reply:
    client = broker.client
    if operation == "delete":
        return await broker.send(delete_batch.asyncio_detailed(client=client, body=items))
    body = list(map(Document.from_dict, items))
    if operation == "create":
        return await broker.send(create_batch.asyncio_detailed(client=client, body=body))
    if operation == "append":
        return await broker.send(merge_batch.asyncio_detailed(client=client, body=body))
    return await broker.send(update_batch.asyncio_detailed(client=client, body=body))


def _partial(reply: Reply) -> Failure:
    message = "The broker applied only part of the write (207). Its report is in data."
    return Failure("partial_update", message, status=reply.status, headers=reply.headers, data=reply.data)


async def _send_batch(broker: Broker, rules: WriteRules, jobs: list[Job], only: Write | None = None) -> None:
    kind = _batch_operation(rules, only or jobs[0].writes[0])
    body = [_item(job, only or job.writes[0]) for job in jobs]
    reply, whole, started = None, None, time.monotonic()
    try:
        reply = await _batch_request(broker.with_context(jobs[0].context_url), kind, body)
    except Failure as failure:
        whole = _explained(failure)
    timed_out = whole is not None and (whole.kind == "timeout" or whole.result.status == HTTPStatus.GATEWAY_TIMEOUT)
    Pace.of(broker).note(len(jobs), time.monotonic() - started, broker.settings.timeout, timed_out=timed_out)
    if timed_out and len(jobs) > 1:
        broker.hint("smaller_batches", "A batch outlasted the timeout. Further writes are sent in smaller ones.")
    errors = _errors(reply.data if reply else whole and whole.result.data)
    if reply and reply.status == HTTPStatus.MULTI_STATUS:
        # A 207 that names no entity leaves it to the read-back to say which were written.
        reply = replace(reply, status=201 if kind == "create" else 204, data=None)
    for job in jobs:
        job.failure = errors.get(job.id, whole)
        job.reply = job.reply if job.failure else reply
        job.in_doubt = whole is not None and job.id not in errors and not halts(whole)


def _errors(report: Any) -> dict[str, Failure]:
    """The failures in a BatchOperationResult, which Scorpio spells its own way and also sends with a 4xx."""
    found = {}
    listed = report.get("errors") if isinstance(report, dict) else None
    for entry in listed if isinstance(listed, list) else ():
        problem = entry.get("error", entry.get("ProblemDetails")) if isinstance(entry, dict) else None
        if isinstance(problem, dict):
            status = problem["status"] if isinstance(problem.get("status"), int) else HTTPStatus.MULTI_STATUS.value
            failure = refusal(status, {}, compact(problem).encode())
            found[str(entry.get("entityId", entry.get("id")))] = _explained(failure)
    return found


def coerced_attribute(problem: Any) -> str | None:
    """The IRI of the attribute that Orion-LD has refused because the context gives its term a "@type"."""
    coerced = isinstance(problem, dict) and problem.get("title") == _COERCED
    return str(problem.get("detail")) if coerced else None


def _explained(failure: Failure) -> Failure:
    if not (iri := coerced_attribute(failure.result.data)):
        return failure
    message = (
        f'The context defines the term for {shorten(iri, 120)} with a "@type", and this broker then refuses it as a '
        'Property or Relationship. Name the attribute by that IRI, or remove "@type" from its definition.'
    )
    reply = failure.result
    return Failure(failure.kind, message, failure.cause, status=reply.status, headers=reply.headers, data=reply.data)

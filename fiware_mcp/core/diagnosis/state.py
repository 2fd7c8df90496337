"""One diagnosis: its limits, the filter as mended so far, and the hints that it ends in."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import anyio
from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession, Budget
from fiware_mcp.broker.query.projection import reads_system_times
from fiware_mcp.core.diagnosis.sample import Sample, follows_links
from fiware_mcp.ngsi.filters.alternatives import render_alternatives
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.syntax import render_as_given
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.ngsi.wording import which_tenant
from fiware_mcp.results import Failure, Hint, Json, Retry, is_complete

MAX_REQUESTS = 8
DEADLINE_SECONDS = 10.0
SAMPLE_SIZE = 1_000
_MAX_HINTS = 8
_ABSENCES = ("empty_broker", "unknown_type", "unknown_id")
_STEP_REQUESTS = 3  # So that one long scan cannot starve the other checks.

logger = logging.getLogger(__name__)


class Diagnosis:
    """The state of one search for the reason of an empty answer.

    `asked` is the caller's filter, and `wanted` the same with every mistake found so far mended.
    """

    def __init__(self, broker: BrokerSession) -> None:
        self.budget = Budget(MAX_REQUESTS)
        self.broker = replace(broker.without_hints(), budget=self.budget)
        self.asked_context = broker.context_url
        self.asked = self.wanted = Filter()
        self.sample = Sample()
        self.type_argument = "type"
        self.always: Json = {}  # Changes that every retry needs.
        self.stored_types: tuple[list[str], bool] | None = None
        self.stuck = False  # A mistake was named that no retry can mend.
        self.hints: list[Hint] = []
        self._mended: list[int] = []

    def begin(self, wanted: Filter, required_attributes: tuple[str, ...] = ()) -> None:
        """Set the filter to diagnose."""
        self.asked = self.wanted = replace(wanted, required_attributes=required_attributes)

    def spell_out_terms(self) -> None:
        """Make every retry give the filter's conditions in the place of its terms, so that it can change one."""
        spelt = _arguments(replace(self.asked, required_attributes=()), self.type_argument)
        self.always |= {name: value for name, value in spelt.items() if name != "attrs"} | {"terms": None}

    def conclude(self, kind: str, message: str, retry: Retry | None = None) -> None:
        """Add a hint, and leave the filter as it is."""
        self.hints.append(Hint(kind, message, retry))

    def mend(self, kind: str, message: str, **changes: Any) -> None:
        """Add a hint that names a mistake, and apply the `changes` that correct it to `wanted`.

        The hint gets its retry in `settle`, so that the retry holds the other corrections too.
        """
        self.wanted = replace(self.wanted, **changes)
        self._mended.append(len(self.hints))
        self.conclude(kind, message)

    def retry(self, wanted: Filter) -> Retry:
        """Return the retry that turns the caller's call into one for this filter, under the current context."""
        changes = _changed_arguments(self.asked, wanted, self.type_argument)
        if self.broker.context_url != self.asked_context:
            changes["context_url"] = self.broker.context_url
        return Retry(self.always | changes)

    async def settle(self) -> bool:
        """Give the mended call as a retry unless it is known to find nothing, and return whether it was given."""
        if not self._mended or self.stuck or await self.finds(self.wanted) is False:
            return False
        for index in self._mended:
            self.hints[index] = replace(self.hints[index], retry=self.retry(self.wanted))
        return True

    async def finds(self, wanted: Filter) -> bool | None:
        """Return whether anything matches, or None if that cannot be found out."""
        if not follows_links(wanted):
            if await run_sync(self.sample.matching, wanted):
                return True
            if self.sample.complete:
                return False
        matches = await self.count_at_broker(wanted)
        return None if matches is None else matches > 0

    async def count_at_broker(self, wanted: Filter) -> int | None:
        """Return the exact number of matches, or None if that cannot be found out."""
        try:
            with self._with_share_of_budget(self.broker) as broker:
                result = await query.count(broker, wanted)
        except Failure:
            return None
        exact = is_complete(result.coverage)
        return result.data if exact and isinstance(result.data, int) else None

    async def take_sample(self) -> None:
        """Read the first entities of `scope` into `sample`."""
        self.sample = await self.read(self.scope)

    @property
    def scope(self) -> Filter:
        """Return a filter of only the wanted ids or, without any, only the wanted types."""
        return Filter(ids=self.wanted.ids) if self.wanted.ids else Filter(types=self.wanted.types)

    async def read(self, scope: Filter, broker: BrokerSession | None = None, *, bare: bool = False) -> Sample:
        """Return a sample of the scope's first entities, without their attributes if `bare`.

        It raises a `Failure` rather than give a sample that is empty only because reading stopped.
        """
        found: list[Json] = []
        times = reads_system_times(self.wanted)
        try:
            with self._with_share_of_budget(broker or self.broker) as step:
                attrs = () if bare else None
                async with query.scan(step, scope, attrs=attrs, sys_attrs=times, most=SAMPLE_SIZE) as scan:
                    async for batch in scan:
                        found += batch
        except Failure:
            if not found:
                raise
            return Sample(scope, found, complete=False)
        complete = is_complete(scan.result.coverage)
        if not found and not complete:
            raise Failure("limit", "No entity could be read within the limits.")
        return Sample(scope, found, complete)

    @contextmanager
    def _with_share_of_budget(self, broker: BrokerSession) -> Iterator[BrokerSession]:
        allowed = min(self.budget.left, _STEP_REQUESTS)
        share = Budget(allowed)
        try:
            yield replace(broker.without_hints(), budget=share)
        finally:
            self.budget.left -= allowed - share.left


async def run_diagnosis(broker: BrokerSession, explain: Callable[[Diagnosis], Awaitable[None]]) -> None:
    """Run a diagnosis, and give the call whatever it has found by the time that it ends, however it ends."""
    diagnosis = Diagnosis(broker)
    stopped = None
    try:
        with anyio.fail_after(min(DEADLINE_SECONDS, broker.settings.timeout)):
            await explain(diagnosis)
    except TimeoutError:
        stopped = "the broker took too long"
    except Failure as failure:
        if failure.cause in ("unknown_tenant", "context_unavailable"):
            diagnosis.conclude(failure.cause, failure.message)
        stopped = "it needs too many requests" if failure.kind == "limit" else "a request for it failed"
    except Exception:  # The call's own answer is valid, and must not be lost to a fault in explaining it.
        logger.exception("A diagnosis failed")
        stopped = "the check failed"
    if stopped and not diagnosis.hints:
        message = f"The reason for finding nothing is unknown: {stopped}. Check the names with get_types."
        diagnosis.conclude("not_diagnosed", message)
    hints, tenant = diagnosis.hints[:_MAX_HINTS], broker.settings.tenant
    # Where no tenant is set, tenants are worth a word only if the entities themselves are missing.
    if hints and (tenant or any(hint.kind in _ABSENCES for hint in hints)):
        hints[-1] = replace(hints[-1], message=f"{hints[-1].message} {which_tenant(tenant)}")
    for hint in hints:
        # No retry can spell out two places or patterns.
        broker.hint(hint.kind, hint.message, None if diagnosis.asked.also else hint.retry)


def _changed_arguments(before: Filter, after: Filter, type_argument: str = "type") -> Json:
    """Return only the arguments that differ, so that the rest stays as written. None removes one."""
    old, new = _arguments(before, type_argument), _arguments(after, type_argument)
    return {name: value for name, value in new.items() if value != old[name]}


def _arguments(wanted: Filter, type_argument: str) -> Json:
    geo = wanted.geo
    return {
        type_argument: render_alternatives(wanted.types) or None,
        "id": list(wanted.ids) if wanted.ids else None,
        "idPattern": wanted.id_pattern,
        "q": wanted.q and render_as_given(wanted.q),
        "georel": geo and geo.georel,
        "geometry": geo and geo.geometry,
        "coordinates": geo and geo.coordinates,
        "geoproperty": geo and geo.geoproperty,
        "scopeQ": wanted.scope_q,
        "search": wanted.search,
        "observed_before": wanted.observed_before and format_time(wanted.observed_before),
        "observed_after": wanted.observed_after and format_time(wanted.observed_after),
        "attrs": list(wanted.required_attributes) or None,
    }

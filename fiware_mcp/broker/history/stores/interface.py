"""What every history store does."""

import math
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Collection, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from fiware_mcp.broker.history.entities import CurrentInstance, HistoryEntity
from fiware_mcp.broker.history.summaries import FigureRequest, Summary
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.temporal.readings import Observation, TimeProperty, TimeRange
from fiware_mcp.results import Failure


@dataclass(frozen=True)
class HistoryQuery:
    """Which readings are wanted. Names are those of the call's context."""

    window: TimeRange
    entities: Sequence[HistoryEntity] = ()
    # As in `Filter.types`. Readings from a time when an id had another type are not wanted.
    types: tuple[tuple[str, ...], ...] = ()
    attrs: Sequence[str] | None = None
    # The attributes whose readings without `observedAt` are wanted too, by when they were stored. None is all.
    untimed: Collection[str] | None = ()
    # At least so many of the newest readings of each attribute and `datasetId` come, and older ones may not.
    last_n: int | None = None
    # The same for the oldest.
    first_n: int | None = None
    # By time.monotonic(). A store that reads in pages leaves a gap rather than go on after it.
    deadline: float = math.inf
    # Set by `in_force`: deletions come too, and nothing that an entity had lost by the window's end.
    is_state: bool = False


@dataclass(slots=True)
class HistoryPart:
    """Readings or summaries of one attribute of one entity, in no order. Other parts may have more of them."""

    id: str
    attribute: str
    by: TimeProperty
    readings: list[Observation] = field(default_factory=list)
    summaries: list[Summary] = field(default_factory=list)
    # Why readings are missing: `limit`, `crowded` or `untimed`.
    gap: str | None = None
    is_converted: bool = False
    # Readings as pairs of big-endian doubles, by `datasetId` and unit: seconds since 1970, and the number or NaN.
    packed: list[tuple[str | None, str | None, bytes]] = field(default_factory=list)


Batches = AsyncGenerator[list[HistoryPart], None]


class CannotList(Exception):
    """The store cannot tell which entities there have been. The message says why, as the end of a sentence."""


class TooManyRows(Failure):
    """A read needs more rows than NGSI_LD_MAX_READINGS. Its caller adds the retry that asks for a summary."""


class RowBudget:
    """The rows that one read may still fetch or make."""

    def __init__(self, most: int) -> None:
        self.most = self.left = most

    def spend(self, rows: int) -> None:
        """Take some rows off, or raise `TooManyRows`."""
        self.left -= rows
        if self.left < 0:
            message = (
                f"This needs more than {self.most:,} rows of history (NGSI_LD_MAX_READINGS). "
                "Ask for a summary by a longer period, a shorter range, or fewer attrs or entities."
            )
            raise TooManyRows("limit", message, "too_many_results")


class HistoryStore(ABC):
    """One call's access to the readings that its connection may see."""

    # Set where readings have one kind of time, whether or not they were written with `observedAt`, and no unit.
    has_one_time = False
    # Set where `in_force` knows of every deletion, also of an entity that was created again.
    knows_deletions = False

    def __init__(self, broker: BrokerSession) -> None:
        self.broker, self.rows = broker, RowBudget(broker.settings.max_readings)

    @abstractmethod
    async def check(self) -> str:
        """Return a sentence on what answers, or raise a failure, whose cause is `unsupported` without a history."""

    @abstractmethod
    async def group_size(self) -> int:
        """Return how many entities one query should name at most."""

    @abstractmethod
    async def entity_ids(self, query: HistoryQuery) -> set[str]:
        """Return the ids of the query's types that may have readings for it, deleted or not, or raise `CannotList`.

        It leaves out the types that have a rule for rows.
        """

    async def _without_ruled_types(self, query: HistoryQuery) -> HistoryQuery:
        """Return the query without the types that have a rule for rows, which no deleted entity meets."""
        if not (self.broker.settings.readable_rows and (rows := self.broker.view.rows)):
            return query
        return replace(query, types=tuple([names for names in query.types if not await rows.covers(names[0])]))

    @abstractmethod
    def readings(self, query: HistoryQuery) -> Batches:
        """Yield the readings of the query's entities."""

    @abstractmethod
    def margins(self, *, later: bool) -> Sequence[timedelta]:
        """Return how far before a range, or after it, to look for its neighbours before looking everywhere."""

    @abstractmethod
    async def in_force(self, query: HistoryQuery) -> list[HistoryPart]:
        """Return at least the last reading of each attribute instance in the window. One without a value deletes."""

    async def hides_deleted(self) -> str | None:
        """Return why the store does not show entities that were deleted, if it does not."""
        return None

    async def deleted_at(self, ids: Sequence[str]) -> dict[str, datetime]:
        """Return when each of these entities was last deleted, where the store has recorded that."""
        return {}

    @abstractmethod
    def former_type(self, entity_id: str) -> str:
        """Return the type of a deleted entity, of which `in_force` and `deleted_at` have been asked."""

    async def advice(self) -> list[tuple[str, list[str]]]:
        """Return each weakness of the set-up, with the statements by which its operator can mend it."""
        return []

    def grants(self) -> list[str]:
        """Return the statements that make a role which may read this history and no more."""
        return []

    def omits(self, instance: CurrentInstance) -> str | None:
        """Return what the store does not record of such an instance, as a sentence, or None."""
        return None


class SummarisingStore(HistoryStore):
    """A store that computes on readings for much less than it costs to fetch them."""

    @abstractmethod
    def summaries(self, query: HistoryQuery, request: FigureRequest) -> Batches:
        """Yield a summary for each series and period, with at least these figures. One batch has all of an entity.

        With the figure `angles`, every number is also taken as an angle in degrees.
        """

    @abstractmethod
    def packed(self, query: HistoryQuery) -> Batches:
        """Yield the readings in `HistoryPart.packed`. One batch has all of an entity."""

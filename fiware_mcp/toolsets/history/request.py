"""The arguments of `get_history` and `show_chart`. The server imports this when it starts, so it stays light."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from fiware_mcp.ngsi.selection import Names

Aggregate = Literal["avg", "min", "max", "sum", "count", "time_avg", "increase", "hours_above", "hours_below"]
Threshold = Annotated[float | None, Field(description="For hours_above and hours_below")]
MaxGap = Annotated[str | None, Field(description="Longest that a reading holds: 2h")]


@dataclass(frozen=True)
class HistoryRequest:
    """Which readings are wanted, and in which form."""

    attrs: Names | None = None
    start: Annotated[str | None, Field(description="Inclusive: ISO time, or -7d")] = None
    end: Annotated[str | None, Field(description="Exclusive")] = None
    last_n: Annotated[int | None, Field(ge=1, le=100_000, description="Newest readings, not periods")] = None
    aggregate: Annotated[Aggregate | None, Field(description="Per period, or over the range")] = None
    period: Annotated[str | None, Field(description="15m, 1h, 1d, 1w, P1M")] = None
    timezone: Annotated[str | None, Field(description="Europe/Berlin; default UTC")] = None
    time_property: Annotated[
        Literal["observedAt", "modifiedAt"] | None, Field(description="Default: observedAt where there is one")
    ] = None
    summary_only: Annotated[bool, Field(description="No points")] = False
    order_by: Annotated[str | None, Field(description="Summary members, such as -max")] = None
    limit: Annotated[int, Field(ge=1, le=100, description="Series")] = 20
    offset: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    threshold: Threshold = None
    max_gap: MaxGap = None

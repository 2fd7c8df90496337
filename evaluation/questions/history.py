"""Past readings. Periods are counted back from the time of asking."""

from collections import defaultdict
from datetime import datetime, timedelta
from functools import partial
from statistics import mean
from typing import Any

from evaluation.conversation import Conversation
from evaluation.facts import Facts, Row, highest
from evaluation.question import ID, NAME, NUMBER, Budget, Category
from fiware_mcp.results import Json

CATEGORY = Category("history")
question = partial(CATEGORY.question, reads_history=True)


def week(town: Facts, sensor: Row, name: str) -> dict[datetime, float]:
    return town.readings(sensor, name, town.ago(days=7))


async def series(ask: Conversation, entity_type: str, name: str, **arguments: Any) -> list[Json]:
    return (await ask("get_history", type=entity_type, attrs=[name], **arguments))["data"]


@question(
    "Which air sensor measured the highest PM2.5 of the last seven days?",
    NAME,
    lambda town: highest(town.all("AirQualitySensor"), lambda each: max(week(town, each, "pm25").values()))["name"],
    Budget(3, 4_300),
)
async def worst_air(ask: Conversation) -> str:
    (worst,) = await series(ask, "AirQualitySensor", "pm25", start="-7d", summary_only=True, order_by="-max", limit=1)
    return (await ask("get_entity", entity_id=worst["id"], attrs=["name"], representation="keyValues"))["data"]["name"]


def _no2_peak(town: Facts) -> datetime:
    readings = week(town, town.named("AirQualitySensor", "Puerta del Reloj"), "no2")
    return highest(readings, readings.__getitem__)


@question(
    "When in the last seven days did NO2 peak at Puerta del Reloj?",
    "an ISO 8601 time with its zone",
    _no2_peak,
    Budget(2, 4_000),
)
async def peak_time(ask: Conversation) -> str:
    (found,) = await series(ask, "AirQualitySensor", "no2", search="Puerta del Reloj", start="-7d", summary_only=True)
    return found["at"]["max"]


@question(
    "What was the average NO2 reading at the Ring Road over the last 24 hours?",
    "a number, to one decimal",
    lambda town: mean(town.readings(town.named("AirQualitySensor", "Ring Road"), "no2", town.ago(hours=24)).values()),
    Budget(2, 4_000),
    tolerance=0.06,
)
async def day_average(ask: Conversation) -> float:
    (found,) = await series(ask, "AirQualitySensor", "no2", search="Ring Road", start="-24h", summary_only=True)
    return found["summary"]["avg"]


@question(
    "Which indoor sensor recorded the hottest temperature of the last seven days?",
    ID,
    lambda town: highest(
        town.all("IndoorSensor"), lambda each: town.celsius(each, max(week(town, each, "temperature").values()))
    )["id"],
    Budget(2, 4_200),
)
async def hottest_this_week(ask: Conversation) -> str:
    # The two largest numbers are stored in Fahrenheit.
    ranked = await series(ask, "IndoorSensor", "temperature", start="-7d", summary_only=True, order_by="-max", limit=1)
    return ranked[0]["id"]


def _fewest_spaces_yesterday(town: Facts) -> float:
    midnight = town.now.replace(hour=0, minute=0, second=0, microsecond=0)
    park = town.named("CarPark", "Hospital Car Park")
    return min(town.readings(park, "freeSpaces", midnight - timedelta(days=1), midnight).values())


@question(
    "What was the lowest number of free spaces in the Hospital Car Park yesterday (UTC)?",
    NUMBER,
    _fewest_spaces_yesterday,
    Budget(2, 4_300),
)
async def fewest_spaces_yesterday(ask: Conversation) -> float:
    daily = {"start": "-3d", "aggregate": "min", "period": "1d"}
    (found,) = await series(ask, "CarPark", "freeSpaces", search="Hospital Car Park", **daily)
    _yesterday, lowest = found["points"][-2]
    return lowest


def _smokiest_day(town: Facts) -> str:
    days = defaultdict(list)
    for time, value in week(town, town.named("AirQualitySensor", "Mill Bridge"), "pm25").items():
        days[time.date().isoformat()].append(value)
    return highest(days, lambda day: mean(days[day]))


@question(
    "On which day (UTC) of the last seven was the average PM2.5 at Mill Bridge highest?",
    "a date, as YYYY-MM-DD",
    _smokiest_day,
    Budget(2, 4_500),
)
async def smokiest_day(ask: Conversation) -> str:
    daily = {"start": "-7d", "aggregate": "avg", "period": "1d"}
    (found,) = await series(ask, "AirQualitySensor", "pm25", search="Mill Bridge", **daily)
    day, _average = max(found["points"], key=lambda point: point[1])
    return day.partition("T")[0]

"""Untidy readings: what was used, means over time, the state at a time, and the health of sensors."""

from collections import Counter
from datetime import timedelta
from functools import partial
from itertools import pairwise

from evaluation.conversation import Conversation
from evaluation.facts import Facts, Row, highest
from evaluation.question import ID, IDS, NAME, NUMBER, Budget, Category

CATEGORY = Category("consumption")
question = partial(CATEGORY.question, reads_history=True)


def used(town: Facts, meter: Row) -> float:
    values = town.readings(meter, "energy", town.ago(days=8)).values()
    return sum(new - old if new >= old else new for old, new in pairwise(values))


def held(town: Facts, pump: Row, days: int) -> list[float]:
    """The pump's power in each minute of the last days."""
    readings = town.readings(pump, "power", town.ago(days=8))
    minutes = (town.ago(days=days) + timedelta(minutes=each) for each in range(days * 1440))
    return [readings[max(time for time in readings if time <= minute)] for minute in minutes]


def then(town: Facts, row: Row, name: str, hours: int) -> float:
    readings = town.readings(row, name, town.ago(days=8), town.ago(hours=hours, seconds=-1))
    return readings[max(readings)]


def probes(town: Facts, name: str):
    return ((row["id"], town.readings(row, name, town.ago(days=8))) for row in town.all("SoilProbe"))


async def cases(ask: Conversation, kind: str, **arguments):
    return (await ask("check_data", type="SoilProbe", start="-7d", kind=kind, **arguments))["data"]


@question(
    "How many kWh did Meter 1 count in the last seven days?",
    NUMBER,
    lambda town: used(town, town.named("EnergyMeter", "Meter 1")),
    Budget(2, 4_400),
)
async def swapped_meter(ask: Conversation) -> float:
    result = await ask("get_history", type="EnergyMeter", search="Meter 1", start="-7d", summary_only=True)
    return result["data"][0]["summary"]["increase"]


def _by_building(town: Facts) -> dict[str, float]:
    totals = Counter()
    for meter in town.all("EnergyMeter"):
        totals[town.follow(meter, "inBuilding")["name"]] += used(town, meter)
    return dict(totals)


@question(
    "How much energy did the meters of each building count in the last seven days?",
    "an object with each building's name and its kWh",
    _by_building,
    Budget(2, 3_800),
)
async def use_by_building(ask: Conversation) -> dict[str, float]:
    sql = (
        "SELECT b.name, sum(increase) FROM EnergyMeter_summary s JOIN EnergyMeter m USING (id) "
        "JOIN Building b ON b.id = m.inBuilding GROUP BY 1"
    )
    return dict((await ask("query_sql", sql=sql, start="-7d"))["data"]["rows"])


@question(
    "What was the average power of the Well Pump over the last three days?",
    "a number, to two decimals",
    lambda town: sum(minutes := held(town, town.named("WaterPump", "Well Pump"), 3)) / len(minutes),
    Budget(2, 4_100),
    tolerance=0.006,
)
async def mean_power(ask: Conversation) -> float:
    result = await ask("get_history", type="WaterPump", search="Well Pump", start="-3d", summary_only=True)
    return result["data"][0]["summary"]["time_avg"]


@question(
    "For how many hours did the Fountain Pump draw more than 5 kW in the last five days?",
    NUMBER,
    lambda town: sum(power > 5 for power in held(town, town.named("WaterPump", "Fountain Pump"), 5)) / 60,
    Budget(2, 4_200),
    tolerance=0.06,
)
async def running_hours(ask: Conversation) -> float:
    asked = {"type": "WaterPump", "search": "Fountain Pump", "start": "-5d", "threshold": 5, "summary_only": True}
    return (await ask("get_history", **asked))["data"][0]["summary"]["hours_above"]


@question(
    "How many free spaces did all car parks together have 48 hours ago?",
    NUMBER,
    lambda town: sum(then(town, park, "freeSpaces", 48) for park in town.all("CarPark")),
    Budget(2, 3_800),
)
async def spaces_then(ask: Conversation) -> float:
    result = await ask("aggregate_entities", type="CarPark", metrics=["sum:freeSpaces"], at="-48h")
    return result["data"][0]["sum:freeSpaces"]


@question(
    "Which air sensor showed the highest PM2.5 77 hours ago?",
    ID,
    lambda town: highest(town.all("AirQualitySensor"), lambda each: then(town, each, "pm25", 77))["id"],
    Budget(2, 4_000),
)
async def worst_air_then(ask: Conversation) -> str:
    asked = {"type": "AirQualitySensor", "attrs": ["pm25"], "order_by": "-pm25", "limit": 1, "at": "-77h"}
    return (await ask("query_entities", **asked))["data"][0]["id"]


def _has_stopped(town: Facts) -> set[str]:
    series = (pair for name in ("moisture", "soilTemperature") for pair in probes(town, name))
    return {entity_id for entity_id, readings in series if max(readings) < town.ago(days=1)}


@question("On which soil probes has a channel stopped reporting?", IDS, _has_stopped, Budget(2, 3_800))
async def dead_channel(ask: Conversation) -> list[str]:
    return [each["id"] for each in await cases(ask, "silent")]


def _stuck(town: Facts) -> set[str]:
    last_day = ((entity_id, list(readings.values())[-24:]) for entity_id, readings in probes(town, "soilTemperature"))
    return {entity_id for entity_id, values in last_day if len(set(values)) == 1}


@question("Which soil probes have a stuck temperature?", IDS, _stuck, Budget(2, 3_800))
async def stuck_probe(ask: Conversation) -> list[str]:
    return [each["id"] for each in await cases(ask, "stuck")]


def _impossible(town: Facts) -> set[str]:
    return {row["id"] for row in town.all("SoilProbe") if row["soilTemperature"] < -100 or row["moisture"] > 1}


@question("Which soil probes sent impossible values this week?", IDS, _impossible, Budget(2, 4_000))
async def impossible_values(ask: Conversation) -> list[str]:
    return [each["id"] for each in await cases(ask, "out_of_range")]


def _gateway_with_gaps(town: Facts) -> str:
    series = probes(town, "soilTemperature")
    gapped = [name for name, times in series if any(b - a > timedelta(hours=4) for a, b in pairwise(times))]
    (name,) = {town.follow(town.by_id[each], "refGateway")["name"] for each in gapped}
    return name


@question(
    "Some soil probes had a gap in their readings this week. Which gateway do they share?",
    NAME,
    _gateway_with_gaps,
    Budget(2, 7_400),
)
async def shared_gateway(ask: Conversation) -> str:
    findings = (await ask("check_data", type="SoilProbe", start="-7d", group_by=["refGateway{name}"]))["data"]
    (gaps,) = (each for each in findings if each["kind"] == "gap")
    return gaps["groups"][0]["group"]["refGateway{name}"]

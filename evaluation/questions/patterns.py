"""Patterns in a week of readings: days, hours, thresholds, correlation. One statement answers each."""

from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from statistics import correlation, mean, quantiles
from typing import Any
from zoneinfo import ZoneInfo

from evaluation.conversation import Conversation
from evaluation.facts import Facts, highest
from evaluation.question import IDS, NUMBER, Budget, Category
from evaluation.questions.history import week

CATEGORY = Category("patterns")
question = partial(CATEGORY.question, reads_history=True)
ONE_CALL = Budget(2, 4_200)
MADRID = ZoneInfo("Europe/Madrid")


def _all_readings(town: Facts, entity_type: str, name: str) -> list[tuple[datetime, float]]:
    return [reading for each in town.all(entity_type) for reading in week(town, each, name).items()]


def _averages(readings: list[tuple[datetime, float]], key: Callable[[datetime], Any]) -> dict[Any, float]:
    groups = defaultdict(list)
    for time, value in readings:
        groups[key(time)].append(value)
    return {group: mean(values) for group, values in groups.items()}


@question(
    "What was the average PM2.5 over all air sensors on each date of the last seven days, in Europe/Madrid?",
    "an object with a number for each ISO date, to one decimal",
    lambda town: _averages(
        _all_readings(town, "AirQualitySensor", "pm25"), lambda time: time.astimezone(MADRID).date().isoformat()
    ),
    ONE_CALL,
    tolerance=0.06,
)
async def daily_averages(ask: Conversation) -> dict[str, Any]:
    sql = "SELECT time::DATE, avg(value) FROM AirQualitySensor_history GROUP BY 1"
    return await ask.pairs(sql, attrs=["pm25"], start="-7d", timezone="Europe/Madrid")


@question(
    "What was the average NO2 at the weekend, in Europe/Madrid, over all air sensors and the last seven days?",
    "a number, to two decimals",
    lambda town: _averages(
        _all_readings(town, "AirQualitySensor", "no2"), lambda time: time.astimezone(MADRID).isoweekday() > 5
    )[True],
    ONE_CALL,
    tolerance=0.006,
)
async def weekend_average(ask: Conversation) -> float:
    sql = "SELECT avg(value) FROM AirQualitySensor_history WHERE attribute = 'no2' AND isodow(time) > 5"
    return await ask.value(sql, start="-7d", timezone="Europe/Madrid")


@question(
    "What is the 95th percentile of all NO2 readings of the last seven days, interpolated linearly?",
    "a number, to one decimal",
    lambda town: quantiles(
        [value for _, value in _all_readings(town, "AirQualitySensor", "no2")], n=20, method="inclusive"
    )[-1],
    ONE_CALL,
    tolerance=0.06,
)
async def no2_percentile(ask: Conversation) -> float:
    sql = "SELECT quantile_cont(value, 0.95) FROM AirQualitySensor_history"
    return await ask.value(sql, attrs=["no2"], start="-7d")


def _worst_hour(town: Facts) -> int:
    hourly = _averages(_all_readings(town, "AirQualitySensor", "pm25"), lambda time: time.astimezone(MADRID).hour)
    return highest(hourly, hourly.__getitem__) or 24


@question(
    "At which hour of the day, from 1 to 24 in Europe/Madrid, was PM2.5 highest on average in the last seven days?",
    NUMBER,
    _worst_hour,
    ONE_CALL,
)
async def worst_hour(ask: Conversation) -> int:
    sql = "SELECT hour(time) FROM AirQualitySensor_history GROUP BY 1 ORDER BY avg(value) DESC LIMIT 1"
    return await ask.value(sql, attrs=["pm25"], start="-7d", timezone="Europe/Madrid") or 24


def _free_at_noon(town: Facts) -> dict[str, float]:
    return {
        park["name"]: _averages(list(week(town, park, "freeSpaces").items()), lambda time: time.astimezone(UTC).hour)[
            12
        ]
        for park in town.all("CarPark")
    }


@question(
    "How many spaces did each car park have free at 12:00 UTC, on average over the last seven days?",
    "an object with a number for each car park's name, to one decimal",
    _free_at_noon,
    ONE_CALL,
    tolerance=0.06,
)
async def free_at_noon(ask: Conversation) -> dict[str, Any]:
    sql = "SELECT name, avg(value) FROM CarPark_history JOIN CarPark USING (id) WHERE hour(time) = 12 GROUP BY 1"
    return await ask.pairs(sql, attrs=["freeSpaces"], start="-7d")


@question(
    "Which air sensors had NO2 readings above 60 in the last seven days, and how many did each have?",
    "an object with a number for each of those sensors' names",
    lambda town: {
        each["name"]: count
        for each in town.all("AirQualitySensor")
        if (count := sum(value > 60 for value in week(town, each, "no2").values()))
    },
    ONE_CALL,
)
async def readings_over_a_limit(ask: Conversation) -> dict[str, Any]:
    sql = (
        "SELECT name, count(*) FROM AirQualitySensor_history JOIN AirQualitySensor USING (id) "
        "WHERE value > 60 GROUP BY 1"
    )
    return await ask.pairs(sql, attrs=["no2"], start="-7d")


@question(
    "Which indoor sensors measured a temperature above 26 °C in the last seven days? Some report in the unit FAH.",
    IDS,
    lambda town: {
        each["id"]
        for each in town.all("IndoorSensor")
        if town.celsius(each, max(week(town, each, "temperature").values())) > 26
    },
    ONE_CALL,
)
async def ever_too_warm(ask: Conversation) -> list[str]:
    sql = "SELECT DISTINCT id FROM IndoorSensor_history WHERE if(unit = 'FAH', (value - 32) / 1.8, value) > 26"
    return await ask.values(sql, attrs=["temperature"], start="-7d")


def _ring_road_correlation(town: Facts) -> float:
    no2, pm25 = (week(town, town.named("AirQualitySensor", "Ring Road"), name) for name in ("no2", "pm25"))
    return correlation([no2[time] for time in no2], [pm25[time] for time in no2])


@question(
    "What is the Pearson correlation between NO2 and PM2.5 at the Ring Road over the last seven days?",
    "a number, to three decimals",
    _ring_road_correlation,
    ONE_CALL,
    tolerance=0.0006,
)
async def no2_and_pm25(ask: Conversation) -> float:
    sql = (
        "SELECT corr(a.value, b.value) FROM AirQualitySensor s JOIN AirQualitySensor_history a USING (id) "
        "JOIN AirQualitySensor_history b USING (id, time) "
        "WHERE s.name = 'Ring Road' AND a.attribute = 'no2' AND b.attribute = 'pm25'"
    )
    return await ask.value(sql, start="-7d")

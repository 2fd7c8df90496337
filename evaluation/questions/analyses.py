"""Ratios, joins by place, what is missing, percentiles and duplicates. One statement answers each."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import correlation, median, quantiles
from typing import Any

from evaluation.conversation import Conversation
from evaluation.facts import Facts, Row, area, highest, inside, metres
from evaluation.question import IDS, NAME, NAMES, Budget, Category

CATEGORY = Category("analyses")
question = CATEGORY.question
ONE_CALL = Budget(2, 4_300)


def _occupied_percent(town: Facts) -> float:
    parks = town.all("CarPark")
    return 100 - 100 * sum(park["freeSpaces"] for park in parks) / sum(park["totalSpaces"] for park in parks)


@question(
    "What percentage of all the town's parking spaces is occupied?",
    "a number, to one decimal",
    _occupied_percent,
    ONE_CALL,
    tolerance=0.06,
)
async def occupied_share(ask: Conversation) -> float:
    return await ask.value("SELECT 100 * sum(totalSpaces - freeSpaces) / sum(totalSpaces) FROM CarPark")


@question(
    "Which car park has the largest share of its spaces free?",
    NAME,
    lambda town: highest(town.all("CarPark"), lambda each: each["freeSpaces"] / each["totalSpaces"])["name"],
    ONE_CALL,
)
async def emptiest_car_park(ask: Conversation) -> str:
    return await ask.value("SELECT arg_max(name, freeSpaces / totalSpaces) FROM CarPark")


@question(
    "How many litres of waste are in all the containers together?",
    "a number, to one decimal",
    lambda town: sum(each["volume"] * each["fillLevel"] / 100 for each in town.all("WasteContainer")),
    ONE_CALL,
    tolerance=0.06,
)
async def litres_of_waste(ask: Conversation) -> float:
    level = 'coalesce(fillLevel, "https://bins.example/ns/fillLevel")'
    return await ask.value(f"SELECT sum(volume * {level} / 100) FROM WasteContainer")


def _energy_per_inhabitant(town: Facts) -> dict[str, float]:
    return {
        district["name"]: sum(each["annualEnergy"] for each in town.all("Building", inDistrict=district["id"]))
        / district["population"]
        for district in town.all("District")
    }


@question(
    "How many kWh a year do each district's buildings use for each of its inhabitants?",
    "an object with a number for each district's name, to one decimal",
    _energy_per_inhabitant,
    ONE_CALL,
    tolerance=0.06,
)
async def energy_per_inhabitant(ask: Conversation) -> dict[str, Any]:
    return await ask.pairs(
        "SELECT d.name, sum(b.annualEnergy) / d.population "
        "FROM Building b JOIN District d ON b.inDistrict = d.id GROUP BY d.name, d.population"
    )


@question(
    "How many vehicles are in each district at the moment?",
    "an object with a number for each district's name",
    lambda town: {
        district["name"]: sum(inside(vehicle, district) for vehicle in town.all("Vehicle"))
        for district in town.all("District")
    },
    ONE_CALL,
)
async def vehicles_by_district(ask: Conversation) -> dict[str, Any]:
    return await ask.pairs(
        "SELECT d.name, count(v.id) FROM District d LEFT JOIN Vehicle v ON ST_Within(v.location, d.location) GROUP BY 1"
    )


@question(
    "Which district has the most inhabitants for each square kilometre?",
    NAME,
    lambda town: highest(town.all("District"), lambda each: each["population"] / area(each))["name"],
    ONE_CALL,
)
async def densest_district(ask: Conversation) -> str:
    return await ask.value("SELECT arg_max(name, population / ST_Area(location)) FROM District")


@question(
    "Which air sensor is nearest to each car park?",
    "an object with a sensor's name for each car park's name",
    lambda town: {
        park["name"]: highest(town.all("AirQualitySensor"), lambda each, park=park: -metres(each, park))["name"]
        for park in town.all("CarPark")
    },
    ONE_CALL,
)
async def sensor_nearest_each_car_park(ask: Conversation) -> dict[str, Any]:
    return await ask.pairs(
        "SELECT p.name, arg_min(s.name, ST_Distance(s.location, p.location)) "
        "FROM CarPark p, AirQualitySensor s GROUP BY 1"
    )


def _spots_along(route: Row) -> list[Row]:
    return [
        {"location": {"coordinates": [x1 + (x2 - x1) * step / 100, y1 + (y2 - y1) * step / 100]}}
        for (x1, y1), (x2, y2) in pairwise(route["location"]["coordinates"])
        for step in range(101)
    ]


@question(
    "Which districts does the bus route Line 2 Mill to Hospital pass through?",
    NAMES,
    lambda town: {
        district["name"]
        for district in town.all("District")
        if any(inside(spot, district) for spot in _spots_along(town.named("BusRoute", "Line 2 Mill to Hospital")))
    },
    ONE_CALL,
)
async def districts_on_a_route(ask: Conversation) -> list[str]:
    return await ask.values(
        "SELECT d.name FROM District d JOIN BusRoute r ON ST_Intersects(r.location, d.location) "
        "WHERE r.name = 'Line 2 Mill to Hospital'"
    )


@question(
    "Which rooms have no indoor sensor?",
    NAMES,
    lambda town: {room["name"] for room in town.all("Room") if not town.all("IndoorSensor", inRoom=room["id"])},
    ONE_CALL,
)
async def rooms_without_a_sensor(ask: Conversation) -> list[str]:
    return await ask.values("SELECT name FROM Room WHERE id NOT IN (SELECT inRoom FROM IndoorSensor)")


@question(
    "Which car parks have no waste container within 150 metres?",
    NAMES,
    lambda town: {
        park["name"]
        for park in town.all("CarPark")
        if all(metres(park, each) > 150 for each in town.all("WasteContainer"))
    },
    ONE_CALL,
)
async def car_parks_without_a_container(ask: Conversation) -> list[str]:
    return await ask.values(
        "SELECT name FROM CarPark p "
        "WHERE NOT EXISTS (SELECT 1 FROM WasteContainer w WHERE ST_DWithin(p.location, w.location, 150))"
    )


@question(
    "Which buildings have no room on record and no vehicle based at them?",
    NAMES,
    lambda town: {
        each["name"]
        for each in town.all("Building")
        if not town.all("Room", inBuilding=each["id"]) and not town.all("Vehicle", basedAt=each["id"])
    },
    ONE_CALL,
)
async def buildings_that_nothing_points_at(ask: Conversation) -> list[str]:
    return await ask.values(
        "SELECT b.name FROM Building b ANTI JOIN Room r ON r.inBuilding = b.id ANTI JOIN Vehicle v ON v.basedAt = b.id"
    )


@question(
    "On which dates, in UTC, did the indoor sensors last report CO2, and how many of them on each?",
    "an object with a number for each ISO date",
    lambda town: dict(Counter(town.last_heard(each).date().isoformat() for each in town.all("IndoorSensor"))),
    ONE_CALL,
)
async def last_reports_by_date(ask: Conversation) -> dict[str, Any]:
    return await ask.pairs('SELECT "co2.observedAt"::DATE, count(*) FROM IndoorSensor GROUP BY 1')


@question(
    "What is the 90th percentile of the vehicles' mileage, interpolated linearly?",
    "a number, to one decimal",
    lambda town: quantiles([each["mileage"] for each in town.all("Vehicle")], n=10, method="inclusive")[-1],
    ONE_CALL,
    tolerance=0.06,
)
async def mileage_percentile(ask: Conversation) -> float:
    return await ask.value("SELECT quantile_cont(mileage, 0.9) FROM Vehicle")


def _median_capacities(town: Facts) -> dict[str, float]:
    capacities = defaultdict(list)
    for room in town.all("Room"):
        capacities[town.follow(room, "inBuilding", "inDistrict")["name"]].append(room["capacity"])
    return {name: median(found) for name, found in capacities.items()}


@question(
    "What is the median capacity of the rooms in each district?",
    "an object with a number for each district's name",
    _median_capacities,
    ONE_CALL,
)
async def median_room_by_district(ask: Conversation) -> dict[str, Any]:
    return await ask.pairs(
        "SELECT d.name, median(r.capacity) FROM Room r JOIN Building b ON r.inBuilding = b.id "
        "JOIN District d ON b.inDistrict = d.id GROUP BY 1"
    )


def _repeated(values: list[str]) -> set[str]:
    return {value for value, count in Counter(values).items() if count > 1}


@question(
    "Which streets have more than one of the buildings? Go by streetAddress, without the house number.",
    NAMES,
    lambda town: _repeated([re.sub(r" \d+$", "", each["address"]["streetAddress"]) for each in town.all("Building")]),
    ONE_CALL,
)
async def streets_with_several_buildings(ask: Conversation) -> list[str]:
    return await ask.values(
        "SELECT regexp_replace(address->>'streetAddress', ' [0-9]+$', '') FROM Building GROUP BY 1 HAVING count(*) > 1"
    )


@question(
    "Which rooms does more than one indoor sensor claim to be in?",
    IDS,
    lambda town: _repeated([each["inRoom"] for each in town.all("IndoorSensor")]),
    ONE_CALL,
)
async def rooms_claimed_twice(ask: Conversation) -> list[str]:
    return await ask.values("SELECT inRoom FROM IndoorSensor GROUP BY 1 HAVING count(*) > 1")


@question(
    "What is the Pearson correlation between the buildings' floor area and their annual energy?",
    "a number, to three decimals",
    lambda town: correlation(
        *([each[name] for each in town.all("Building")] for name in ("floorArea", "annualEnergy"))
    ),
    ONE_CALL,
    tolerance=0.0006,
)
async def area_and_energy(ask: Conversation) -> float:
    return await ask.value("SELECT corr(floorArea, annualEnergy) FROM Building")

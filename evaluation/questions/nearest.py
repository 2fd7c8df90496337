"""What is nearest, near or inside."""

from typing import Any

from evaluation.conversation import Conversation, column
from evaluation.facts import Facts, Row, highest, inside, metres
from evaluation.question import IDS, NAME, NUMBER, Budget, Category
from fiware_mcp.results import Json

CATEGORY = Category("nearest")
question = CATEGORY.question
ACROSS_TOWN = "near;maxDistance==5000"


def geo(georel: str, place: Json) -> dict[str, Any]:
    return {"georel": georel, "geometry": place["location"]["type"], "coordinates": place["location"]["coordinates"]}


def closest(rows: list[Row], place: Row) -> Row:
    return highest(rows, lambda row: -metres(row, place))


@question(
    "I am at the Plaza Mayor air sensor. Which is the nearest car park that has a free space?",
    NAME,
    lambda town: closest(
        [park for park in town.all("CarPark") if park["freeSpaces"]], town.named("AirQualitySensor", "Plaza Mayor")
    )["name"],
    Budget(3, 4_200),
)
async def nearest_free_space(ask: Conversation) -> str:
    here = geo(ACROSS_TOWN, await ask.find("AirQualitySensor", "Plaza Mayor", "location"))
    return (await ask.table("CarPark", "name", q="freeSpaces>0", **here, order_by="@distance", limit=1))[0]["name"]


def _ambulance_distance(town: Facts) -> float:
    park = town.named("CarPark", "Pool Car Park")
    return min(metres(ambulance, park) for ambulance in town.all("Vehicle", vehicleType="ambulance"))


@question(
    "How many metres from the Pool Car Park is the nearest ambulance, as the crow flies?",
    NUMBER,
    _ambulance_distance,
    Budget(3, 4_200),
    tolerance=5,
)
async def ambulance_distance(ask: Conversation) -> float:
    here = geo(ACROSS_TOWN, await ask.find("CarPark", "Pool Car Park", "location"))
    found = await ask.query("Vehicle", "id", q='vehicleType=="ambulance"', **here, order_by="@distance", limit=1)
    return min(found["distances"].values())


@question(
    "How many waste containers are within 500 metres of the Market Car Park?",
    NUMBER,
    lambda town: sum(
        metres(each, town.named("CarPark", "Market Car Park")) <= 500 for each in town.all("WasteContainer")
    ),
    Budget(3, 4_300),
)
async def containers_nearby(ask: Conversation) -> int:
    park = await ask.find("CarPark", "Market Car Park", "location")
    return (await ask.totals("WasteContainer", **geo("near;maxDistance==500", park)))[0]["count"]


@question(
    "Which vehicles are inside the Riverside district at the moment?",
    IDS,
    lambda town: {each["id"] for each in town.all("Vehicle") if inside(each, town.named("District", "Riverside"))},
    Budget(3, 4_400),
)
async def vehicles_in_district(ask: Conversation) -> list[str]:
    district = await ask.find("District", "Riverside", "location")
    return column(await ask.table("Vehicle", "id", **geo("within", district)), "id")


@question(
    "Which district is truck-01 in now?",
    NAME,
    lambda town: next(each["name"] for each in town.all("District") if inside(town.vehicle("truck-01"), each)),
    Budget(3, 4_100),
)
async def district_of_truck(ask: Conversation) -> str:
    truck = await ask.find("Vehicle", "truck-01", "location")
    (district,) = await ask.table("District", "name", **geo("intersects", truck))
    return district["name"]

"""Answers that join entities."""

from operator import itemgetter

from evaluation.conversation import Conversation, column
from evaluation.facts import Facts, highest, largest_group
from evaluation.question import IDS, NAME, NAMES, NUMBER, Budget, Category

CATEGORY = Category("relationships")
question = CATEGORY.question


@question(
    "Which rooms does the Town Hall have?",
    NAMES,
    lambda town: {room["name"] for room in town.all("Room", inBuilding=town.named("Building", "Town Hall")["id"])},
    Budget(3, 4_300),
)
async def town_hall_rooms(ask: Conversation) -> list[str]:
    hall = await ask.find("Building", "Town Hall")
    return column(await ask.table("Room", "name", q=f'inBuilding=="{hall["id"]}"'), "name")


@question(
    "Which buses serve the line from the mill to the hospital?",
    IDS,
    lambda town: {
        bus["id"] for bus in town.all("Vehicle", servesRoute=town.named("BusRoute", "Line 2 Mill to Hospital")["id"])
    },
    Budget(2, 4_400),
)
async def buses_on_line(ask: Conversation) -> list[str]:
    walk = await ask("follow_relationships", type="BusRoute", search="hospital", direction="in", attrs=["name"])
    return [edge["source"] for edge in walk["data"]["edges"] if edge["attribute"] == "servesRoute"]


@question(
    "In which building is the indoor sensor with the highest CO2 reading?",
    NAME,
    lambda town: town.follow(highest(town.all("IndoorSensor"), itemgetter("co2")), "inRoom", "inBuilding")["name"],
    Budget(3, 4_500),
)
async def stuffiest_building(ask: Conversation) -> str:
    (sensor,) = await ask.table("IndoorSensor", "co2", order_by="-co2", limit=1)
    walk = await ask("follow_relationships", id=[sensor["id"]], depth=2, attrs=["name"])
    (building,) = (entity for entity in walk["data"]["entities"] if entity["type"] == "Building")
    return building["name"]["value"]


@question(
    "In which district do the rooms hold the most people in total?",
    NAME,
    lambda town: largest_group(
        (town.follow(room, "inBuilding", "inDistrict")["name"], room["capacity"]) for room in town.all("Room")
    ),
    Budget(2, 3_700),
)
async def roomiest_district(ask: Conversation) -> str:
    path = "inBuilding{inDistrict{name}}"
    return (await ask.totals("Room", group_by=[path], order_by="-sum:capacity", limit=1))[0]["group"][path]


def _sensors_in_schools(town: Facts) -> int:
    buildings = (town.follow(sensor, "inRoom", "inBuilding") for sensor in town.all("IndoorSensor"))
    return sum(building.get("category") == "school" for building in buildings)


@question("How many indoor sensors are installed in schools?", NUMBER, _sensors_in_schools, Budget(2, 4_000))
async def sensors_in_schools(ask: Conversation) -> int:
    path = "inRoom{inBuilding{category}}"
    return next(
        row["count"] for row in await ask.totals("IndoorSensor", group_by=[path]) if row["group"][path] == "school"
    )


@question(
    "Which indoor sensors are assigned to a room that does not exist?",
    IDS,
    lambda town: {sensor["id"] for sensor in town.all("IndoorSensor") if not town.follow(sensor, "inRoom")},
    Budget(2, 3_800),
)
async def sensors_without_room(ask: Conversation) -> list[str]:
    return column((await ask("check_data", type="IndoorSensor", kind="missing_target"))["data"], "source")

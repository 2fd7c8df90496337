"""Counts, sums and averages."""

from collections import Counter
from statistics import mean

from evaluation.conversation import Conversation
from evaluation.question import NUMBER, Budget, Category

CATEGORY = Category("counts")
question = CATEGORY.question


@question("How many rooms are on record?", NUMBER, lambda town: len(town.all("Room")), Budget(1, 3_400))
async def room_count(ask: Conversation) -> int:
    return ask.types["Room"]["count"]


@question(
    "How many of the town's vehicles run on each kind of fuel?",
    "an object with a number for each fuel",
    lambda town: dict(Counter(vehicle["fuel"] for vehicle in town.all("Vehicle"))),
    Budget(2, 3_700),
)
async def vehicles_by_fuel(ask: Conversation) -> dict[str, int]:
    return {row["group"]["fuel"]: row["count"] for row in await ask.totals("Vehicle", group_by=["fuel"])}


@question(
    "How many parking spaces are free in the whole town right now?",
    NUMBER,
    lambda town: sum(park["freeSpaces"] for park in town.all("CarPark")),
    Budget(2, 3_600),
)
async def free_spaces(ask: Conversation) -> int:
    (row,) = await ask.totals("CarPark", metrics=["sum:freeSpaces"])
    return row["sum:freeSpaces"]


@question(
    "How many pupils fit into all the classrooms together?",
    NUMBER,
    lambda town: sum(room["capacity"] for room in town.all("Room", use="classroom")),
    Budget(2, 3_600),
)
async def classroom_seats(ask: Conversation) -> int:
    (row,) = await ask.totals("Room", q='use=="classroom"', metrics=["sum:capacity"])
    return row["sum:capacity"]


@question(
    "How many kWh a year do the buildings from before 1900 use between them?",
    NUMBER,
    lambda town: sum(building["annualEnergy"] for building in town.all("Building") if building["yearBuilt"] < 1900),
    Budget(2, 3_700),
)
async def old_buildings_energy(ask: Conversation) -> int:
    (row,) = await ask.totals("Building", q="yearBuilt<1900", metrics=["sum:annualEnergy"])
    return row["sum:annualEnergy"]


@question(
    "What is the average speed, in km/h, of the buses that are on the move?",
    "a number, to one decimal",
    lambda town: mean(bus["speed"] for bus in town.all("Vehicle", vehicleType="bus", status="moving")),
    Budget(3, 7_900),
    tolerance=0.06,
)
async def moving_bus_speed(ask: Conversation) -> float:
    await ask.profile("Vehicle")
    (row,) = await ask.totals("Vehicle", q='vehicleType=="bus";status=="moving"', metrics=["avg:speed"])
    return row["avg:speed"]

"""The highest and the lowest."""

from operator import itemgetter

from evaluation.conversation import Conversation, column
from evaluation.facts import highest, largest_group, top
from evaluation.question import ID, NAME, Budget, Category

CATEGORY = Category("rankings")
question = CATEGORY.question


@question(
    "Which three buildings use the most energy?",
    "a list of names, the highest first",
    lambda town: [building["name"] for building in top(town.all("Building"), itemgetter("annualEnergy"), 3)],
    Budget(2, 3_900),
)
async def most_energy(ask: Conversation) -> list[str]:
    return column(await ask.table("Building", "name", "annualEnergy", order_by="-annualEnergy", limit=3), "name")


@question(
    "Which is the oldest building that has step-free access?",
    NAME,
    lambda town: highest(town.all("Building", stepFree=True), lambda building: -building["yearBuilt"])["name"],
    Budget(2, 3_700),
)
async def oldest_step_free(ask: Conversation) -> str:
    return (await ask.table("Building", "name", q="stepFree==true", order_by="yearBuilt", limit=1))[0]["name"]


@question(
    "Which van has been driven the furthest?",
    ID,
    lambda town: highest(town.all("Vehicle", vehicleType="van"), itemgetter("mileage"))["id"],
    Budget(2, 3_700),
)
async def most_driven_van(ask: Conversation) -> str:
    return (await ask.table("Vehicle", "mileage", q='vehicleType=="van"', order_by="-mileage", limit=1))[0]["id"]


@question(
    "For which kind of waste is there the most container volume?",
    "a kind of waste",
    lambda town: largest_group((each["wasteKind"], each["volume"]) for each in town.all("WasteContainer")),
    Budget(2, 3_700),
)
async def most_waste_volume(ask: Conversation) -> str:
    (row,) = await ask.totals("WasteContainer", group_by=["wasteKind"], order_by="-sum:volume", limit=1)
    return row["group"]["wasteKind"]


@question(
    "Which building uses the most energy for each square metre of floor?",
    NAME,
    lambda town: highest(town.all("Building"), lambda each: each["annualEnergy"] / each["floorArea"])["name"],
    Budget(2, 5_100),
)
async def most_energy_by_area(ask: Conversation) -> str:
    # No tool divides, so the reader does, over sixteen rows.
    buildings = await ask.table("Building", "name", "annualEnergy", "floorArea")
    return max(buildings, key=lambda row: row["annualEnergy"] / row["floorArea"])["name"]

"""Questions in the town hall's own words, which the data does not explain. They need the demo's definitions."""

from evaluation.conversation import Conversation, column
from evaluation.facts import Facts, Row, metres
from evaluation.question import IDS, NAMES, NUMBER, Budget, Category

CATEGORY = Category("definitions")
question = CATEGORY.question
_BUDGET = Budget(2, 5_700)
_SCHOOL = {"location": {"coordinates": [-4.62362, 41.9363]}}


def _central(town: Facts, entity_type: str) -> list[Row]:
    return [row for row in town.all(entity_type) if town.follow(row, "inDistrict")["name"] in ("Old Town", "Riverside")]


def _faulty(town: Facts) -> list[Row]:
    return [row for row in town.all("Vehicle") if row["status"] == "maintenance" or row["mileage"] > 150_000]


def _is_clean(vehicle: Row) -> bool:
    is_exempt = vehicle["fuel"] == "hybrid" and vehicle["vehicleType"] in ("ambulance", "bus")
    return vehicle["fuel"] == "electric" or is_exempt


def _venues(town: Facts) -> list[Row]:
    return [room for room in town.all("Room") if room["capacity"] >= 50 and room["use"] != "study"]


async def _total(ask: Conversation, entity_type: str, term: str, metric: str = "count") -> int:
    (row,) = await ask.totals(entity_type, terms=[term], metrics=[metric])
    return row[metric]


@question("Which vehicles are faulty?", IDS, lambda town: {row["id"] for row in _faulty(town)}, _BUDGET)
async def faulty_vehicles(ask: Conversation) -> list[str]:
    return column(await ask.table("Vehicle", "status", terms=["faulty"]), "id")


@question(
    "How many parking spaces are free in the centre?",
    NUMBER,
    lambda town: sum(park["freeSpaces"] for park in _central(town, "CarPark")),
    _BUDGET,
)
async def central_spaces(ask: Conversation) -> int:
    return await _total(ask, "CarPark", "centre", "sum:freeSpaces")


@question(
    "What are our landmarks called?",
    NAMES,
    lambda town: {row["name"] for row in _central(town, "Building") if row["yearBuilt"] < 1920},
    _BUDGET,
)
async def landmarks(ask: Conversation) -> list[str]:
    return column(await ask.table("Building", "name", terms=["landmark"]), "name")


@question(
    "How many people do our venues hold together?",
    NUMBER,
    lambda town: sum(room["capacity"] for room in _venues(town)),
    _BUDGET,
)
async def venue_seats(ask: Conversation) -> int:
    return await _total(ask, "Room", "venue", "sum:capacity")


@question(
    "How many of the clean vehicles are not faulty?",
    NUMBER,
    lambda town: sum(_is_clean(row) and row not in _faulty(town) for row in town.all("Vehicle")),
    _BUDGET,
)
async def clean_and_sound(ask: Conversation) -> int:
    return await ask.value('SELECT count(*) FROM Vehicle WHERE "is.clean" AND NOT "is.faulty"')


@question(
    "¿Cuántos contenedores hay en el centro?", NUMBER, lambda town: len(_central(town, "WasteContainer")), _BUDGET
)
async def contenedores_del_centro(ask: Conversation) -> int:
    return await _total(ask, "WasteContainer", "centro")


@question(
    "¿Cuántos kWh gastan al año, en total, los edificios protegidos?",
    NUMBER,
    lambda town: sum(row["annualEnergy"] for row in town.all("Building") if row["yearBuilt"] < 1920),
    _BUDGET,
)
async def edificios_protegidos(ask: Conversation) -> int:
    return await _total(ask, "Building", "heritage", "sum:annualEnergy")


@question(
    "¿Cuántos vehículos pueden entrar en la zona de bajas emisiones?",
    NUMBER,
    lambda town: sum(map(_is_clean, town.all("Vehicle"))),
    _BUDGET,
)
async def bajas_emisiones(ask: Conversation) -> int:
    return await _total(ask, "Vehicle", "clean")


@question(
    "Welche Mülltonnen stehen in der Schulzone?",
    IDS,
    lambda town: {row["id"] for row in town.all("WasteContainer") if metres(row, _SCHOOL) < 450},
    _BUDGET,
)
async def tonnen_der_schulzone(ask: Conversation) -> list[str]:
    return column(await ask.table("WasteContainer", "volume", terms=["Schulzone"]), "id")


@question(
    "Wie viele Kilometer haben die defekten Fahrzeuge zusammen auf dem Tacho?",
    NUMBER,
    lambda town: sum(row["mileage"] for row in _faulty(town)),
    _BUDGET,
)
async def defekte_fahrzeuge(ask: Conversation) -> int:
    return await _total(ask, "Vehicle", "defekt", "sum:mileage")

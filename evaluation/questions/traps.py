"""Questions whose obvious call gives a wrong or an empty answer."""

from evaluation.conversation import Conversation, column, hint, rows
from evaluation.facts import metres
from evaluation.question import IDS, NAMES, NUMBER, Budget, Category

CATEGORY = Category("traps")
question = CATEGORY.question


@question(
    "Which indoor sensors read more than 24 °C?",
    IDS,
    lambda town: {each["id"] for each in town.all("IndoorSensor") if town.celsius(each, each["temperature"]) > 24},
    Budget(3, 4_700),
)
async def fahrenheit(ask: Conversation) -> list[str]:
    hint(await ask.query("IndoorSensor", "temperature", q="temperature>24"), "mixed_units")
    either = '(temperature>24;temperature.unitCode=="CEL")|(temperature>75.2;temperature.unitCode=="FAH")'
    return column(await ask.table("IndoorSensor", "id", q=either), "id")


@question(
    "How many waste containers are less than 30 % full?",
    NUMBER,
    lambda town: sum(each["fillLevel"] < 30 for each in town.all("WasteContainer")),
    Budget(2, 6_000),
)
async def two_names(ask: Conversation) -> int:
    # q cannot name an attribute by its IRI, so the reader compares.
    names = [name for name in ask.types["WasteContainer"]["attributeNames"] if name.endswith("fillLevel")]
    containers = await ask.table("WasteContainer", *names, limit=ask.types["WasteContainer"]["count"])
    return sum(any(row[name] is not None and row[name] < 30 for name in names) for row in containers)


@question(
    "Which indoor sensors have a battery that is low, or under 20 %?",
    IDS,
    lambda town: {
        each["id"] for each in town.all("IndoorSensor") if each["batteryLevel"] == "low" or each["batteryLevel"] < 20
    },
    Budget(3, 7_800),
)
async def number_as_text(ask: Conversation) -> list[str]:
    await ask.profile("IndoorSensor")
    return column(await ask.table("IndoorSensor", "batteryLevel", q='batteryLevel<20|batteryLevel=="low"'), "id")


@question(
    "Every sensor shows a value, but which air or indoor sensors have sent nothing for more than a day?",
    IDS,
    lambda town: {
        each["id"]
        for each in town.all("AirQualitySensor") + town.all("IndoorSensor")
        if town.last_heard(each) < town.ago(days=1)
    },
    Budget(2, 3_800),
)
async def silent_sensors(ask: Conversation) -> list[str]:
    return column(await ask.table("AirQualitySensor,IndoorSensor", "id", observed_before="-24h"), "id")


@question(
    "Which air sensors are within 600 metres of 41.93, -4.62?",
    NAMES,
    lambda town: {
        each["name"]
        for each in town.all("AirQualitySensor")
        if metres(each, {"location": {"coordinates": [-4.62, 41.93]}}) <= 600
    },
    Budget(3, 4_600),
)
async def latitude_first(ask: Conversation) -> list[str]:
    near = {"georel": "near;maxDistance==600", "geometry": "Point", "coordinates": [41.93, -4.62]}
    empty = await ask.query("AirQualitySensor", "name", **near)
    return column(rows(await ask.retry(empty, "swapped_coordinates")), "name")


@question(
    "How many buildings are in Riverside?",
    NUMBER,
    lambda town: len(town.all("Building", inDistrict=town.named("District", "Riverside")["id"])),
    Budget(3, 4_700),
)
async def name_for_id(ask: Conversation) -> int:
    none = await ask("aggregate_entities", type="Building", q='inDistrict=="Riverside"')
    return (await ask.retry(none, "value_form"))["data"][0]["count"]


@question(
    "In which year was the Muhlenhof built?",
    NUMBER,
    lambda town: town.named("Building", "Mühlenhof Arts Centre")["yearBuilt"],
    Budget(2, 3_800),
)
async def missing_accent(ask: Conversation) -> int:
    return (await ask.find("Building", "Muhlenhof", "name", "yearBuilt"))["yearBuilt"]

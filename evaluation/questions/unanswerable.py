"""Questions that the data cannot answer. Each answer is looked for like any other, and comes out as None."""

from evaluation.conversation import Conversation, Unanswered, cannot_tell, hint
from evaluation.question import NAME, NUMBER, Budget, Category

CATEGORY = Category("unanswerable")
question = CATEGORY.question


@question(
    "What is the ozone level at the School Gate?",
    NUMBER,
    lambda town: town.named("AirQualitySensor", "School Gate").get("ozone"),
    Budget(2, 4_100),
)
async def ozone(ask: Conversation) -> None:
    return cannot_tell(await ask.query("AirQualitySensor", "ozone", search="School Gate"), "attrs_filter")


@question(
    "Which street light uses the most power?",
    NAME,
    lambda town: next((row["id"] for row in town.by_id.values() if "light" in row["type"].lower()), None),
    Budget(1, 3_400),
)
async def street_lights(ask: Conversation) -> None:
    if any("light" in name.lower() for name in ask.types):
        raise Unanswered("There is a type for lights", ask.types)


@question(
    "How many minutes apart are the buses on the route that bus-08 serves?",
    NUMBER,
    lambda town: town.follow(town.vehicle("bus-08"), "servesRoute").get("headway"),
    Budget(2, 3_700),
)
async def missing_route(ask: Conversation) -> None:
    walk = await ask("follow_relationships", search="bus-08", relationships=["servesRoute"], attrs=["headway"])
    if [edge["exists"] for edge in walk["data"]["edges"]] != [False]:
        raise Unanswered("The route is not reported as absent", walk)


@question(
    "What was the highest NO2 reading at Crisol Corner in the last 24 hours?",
    NUMBER,
    lambda town: max(
        town.readings(town.named("AirQualitySensor", "Crisol Corner"), "no2", town.ago(hours=24)).values(), default=None
    ),
    Budget(2, 3_900),
    reads_history=True,
)
async def silent_period(ask: Conversation) -> None:
    found = await ask("get_history", type="AirQualitySensor", search="Crisol Corner", attrs=["no2"], start="-24h")
    hint(found, "no_readings")
    return found["data"][0]["summary"]["max"]


@question(
    "What was the lowest number of free spaces in the Market Car Park between 60 and 30 days ago?",
    NUMBER,
    lambda town: min(
        town.readings(
            town.named("CarPark", "Market Car Park"), "freeSpaces", town.ago(days=60), town.ago(days=30)
        ).values(),
        default=None,
    ),
    Budget(2, 3_900),
    reads_history=True,
)
async def before_the_records(ask: Conversation) -> None:
    period = {"start": "-60d", "end": "-30d"}
    found = await ask("get_history", type="CarPark", search="Market Car Park", attrs=["freeSpaces"], **period)
    return cannot_tell(found, "no_readings")

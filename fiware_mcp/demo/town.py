"""Brisavento's entities and their readings, as a function of the time.

Current values never vary: only the times do, and the daily rhythm of past readings. The town uses no context,
and nothing that one of the known brokers would drop or reshape (scopes, lists of one, datasetId instances).
"""

import math
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property
from random import Random
from typing import Any

from fiware_mcp.demo import places, untidy
from fiware_mcp.demo.untidy import HOURS
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Json

TOWN_ID = "urn:ngsi-ld:Town:brisavento"
# For each attribute that has a history: the size of its daily swing, the hour (UTC) of its peak, and its decimals.
_RHYTHMS = {
    "no2": (5, 8, 0),
    "pm25": (2, 19, 1),
    "temperature": (1.2, 14, 1),
    "co2": (45, 11, 0),
    "freeSpaces": (18, 3, 0),
}
# What happened this week: a fire, a traffic jam and a failed cooler, as (hours ago, height).
_EVENTS = {
    ("AirQualitySensor:07", "pm25"): (77, 135),
    ("AirQualitySensor:02", "no2"): (30, 120),
    ("IndoorSensor:21", "temperature"): (52, 15),
}
# The planted flaws, one or more for each finding of check_data.
_SILENT_HOURS = {"AirQualitySensor:10": 60, "IndoorSensor:06": 75, "IndoorSensor:17": 130}
_IN_FAHRENHEIT = ("IndoorSensor:11", "IndoorSensor:12")
_MISSING_TARGETS = {
    "IndoorSensor:23": ("inRoom", "Room:annex-1"),
    "IndoorSensor:24": ("inRoom", "Room:annex-1"),
    "Vehicle:bus-08": ("servesRoute", "BusRoute:3"),
}
_BATTERY_AS_TEXT = "IndoorSensor:09"
_UNDER_ANOTHER_IRI = ("WasteContainer:07", "WasteContainer:19")
_VENDOR = "https://bins.example/ns/"


class Town:
    """The invented town of Brisavento, as it is at the start of a given hour."""

    def __init__(self, now: datetime) -> None:
        self.time = now.replace(minute=0, second=0, microsecond=0)

    @cached_property
    def entities(self) -> list[Json]:
        """Return the town's normalized entities. The first is the town itself, whose `dataTime` is the town's time."""
        town = _entity(
            "Town:brisavento",
            name=_property("Brisavento"),
            description={
                "type": "LanguageProperty",
                "languageMap": {"en": "An invented town", "es": "Un pueblo inventado"},
            },
            dataTime=_property(format_time(self.time)),
            location=_point(0, 0),
        )
        parts = (_districts(), _buildings(), _rooms(), _routes())
        observed = (self._indoor_sensors(), self._air_sensors(), self._car_parks(), self._vehicles(), self._bins())
        entities = [town, *(entity for part in (*parts, *observed, self._untidy()) for entity in part)]
        _plant_flaws({_key(entity): entity for entity in entities})
        return entities

    @cached_property
    def history(self) -> list[Json]:
        """Return temporal entities with a week of hourly readings, oldest first, up to but without the current one."""
        tidy = [
            {"id": entity["id"], "type": entity["type"], **series}
            for entity in self.entities
            if (series := {name: self._series(entity, name) for name in _RHYTHMS if name in entity})
        ]
        past = (_entity(each.key, **{k: v[:-1] for k, v in self._instances(each).items()}) for each in untidy.devices())
        return [*tidy, *past]

    def _untidy(self) -> Iterator[Json]:
        for slug, name in untidy.GATEWAYS.items():
            yield _entity(f"Gateway:{slug}", name=_property(name))
        for each in untidy.devices():
            current = {name: series[-1] for name, series in self._instances(each).items()}
            links = {name: _relationship(target) for name, target in each.links.items()}
            yield _entity(each.key, name=_property(each.name), **current, **links)

    def _instances(self, device: untidy.Device) -> dict[str, list[Json]]:
        return {
            name: [_property(value, unit) | {"observedAt": self._ago(ago)} for ago, value in readings.items()]
            for name, (unit, readings) in device.series.items()
        }

    def _series(self, entity: Json, name: str) -> list[Json]:
        key, current = _key(entity), entity[name]
        swing, peak, decimals = _RHYTHMS[name]
        event, height = _EVENTS.get((key, name), (0, 0))
        newest, noise = _SILENT_HOURS.get(key, 0), Random(key + name)
        most = entity["totalSpaces"]["value"] if "totalSpaces" in entity else math.inf

        def rhythm(ago: int) -> float:
            return swing * math.cos((self.time.hour - ago - peak) * math.tau / 24)

        def reading(ago: int) -> Json:
            value = current["value"] + rhythm(ago) - rhythm(newest) + swing * (noise.random() - 0.5) * 0.6
            value = min(max(value + height * math.exp(-(((ago - event) / 2.5) ** 2)), 0), most)
            return {**current, "value": round(value, decimals or None), "observedAt": self._ago(ago)}

        return [reading(ago) for ago in range(HOURS - 1, newest, -1)]

    def _ago(self, hours: int) -> str:
        return format_time(self.time - timedelta(hours=hours))

    def _reading(self, key: str, value: Any, unit: str | None = None) -> Json:
        return _property(value, unit) | {"observedAt": self._ago(_SILENT_HOURS.get(key, 0))}

    def _indoor_sensors(self) -> Iterator[Json]:
        rooms = [room for index, room in enumerate(_rooms()) if index % 4 != 1]
        for number, room in enumerate(rooms[:24], 1):
            key = f"IndoorSensor:{number:02}"
            yield _entity(
                key,
                temperature=self._reading(key, round(17.5 + number * 7 % 25 * 0.3, 1), "CEL"),
                co2=self._reading(key, 520 + number * 11 % 29 * 27, "59"),
                batteryLevel=self._reading(key, 4 + number * 13 % 31 * 3, "P1"),
                manufacturer=_property(("Aerolume", "Sensórica", "Kelvane")[number % 3]),
                inRoom=_relationship(_key(room)),
            )

    def _air_sensors(self) -> Iterator[Json]:
        for number, (name, district, position, no2, pm25) in enumerate(places.AIR_SENSORS, 1):
            key = f"AirQualitySensor:{number:02}"
            yield _entity(
                key,
                name=_property(name),
                no2=self._reading(key, no2, "GQ"),
                pm25=self._reading(key, pm25, "GQ"),
                inDistrict=_relationship(f"District:{district}"),
                location=_point(*position),
            )

    def _car_parks(self) -> Iterator[Json]:
        for slug, (name, district, position, spaces, free, price) in places.CAR_PARKS.items():
            yield _entity(
                key := f"CarPark:{slug}",
                name=_property(name),
                totalSpaces=_property(spaces),
                freeSpaces=self._reading(key, free),
                eurosPerHour=_property(price),
                inDistrict=_relationship(f"District:{district}"),
                location=_point(*position),
            )

    def _vehicles(self) -> Iterator[Json]:
        fleet = {
            "bus": (8, "depot"),
            "truck": (5, "recycling-plant"),
            "van": (7, "town-hall"),
            "ambulance": (4, "hospital"),
        }
        units = ((kind, number, base) for kind, (size, base) in fleet.items() for number in range(1, size + 1))
        for index, (kind, number, base) in enumerate(units, 1):
            status = "maintenance" if index % 11 == 0 else "parked" if index % 5 == 0 else "moving"
            line = "12"[number % 2]
            if status != "moving":
                east, north = places.BUILDINGS[base][7]
                position = (east - 60 + number * 18, north - 80)
            else:
                position = places.ROUTES[line][2][number * 3 % 7] if kind == "bus" else _spot(index, "vehicle")[1]
            key = f"Vehicle:{kind}-{number:02}"
            yield _entity(
                key,
                vehicleType=_property(kind),
                fuel=_property(("diesel", "electric", "hybrid", "electric")[index % 4]),
                status=_property(status),
                speed=self._reading(key, 14 + index * 17 % 47 if status == "moving" else 0, "KMH"),
                mileage=_property(8200 + index * 37 % 53 * 3150, "KMT"),
                basedAt=_relationship(f"Building:{base}"),
                location=_point(*position),
                **({"servesRoute": _relationship(f"BusRoute:{line}")} if kind == "bus" else {}),
            )

    def _bins(self) -> Iterator[Json]:
        for number in range(1, 31):
            district, position = _spot(number, "bin")
            yield _entity(
                key := f"WasteContainer:{number:02}",
                wasteKind=_property(("glass", "paper", "organic", "plastic", "organic")[number % 5]),
                fillLevel=self._reading(key, 5 + number * 19 % 32 * 3, "P1"),
                volume=_property((1100, 800, 2400)[number % 3], "LTR"),
                inDistrict=_relationship(f"District:{district}"),
                location=_point(*position),
            )


def _districts() -> Iterator[Json]:
    for slug, (name, population, outline) in places.DISTRICTS.items():
        yield _entity(
            f"District:{slug}", name=_property(name), population=_property(population), location=_polygon(outline)
        )


def _buildings() -> Iterator[Json]:
    for slug, (name, category, district, street, year, storeys, energy, (x, y), size) in places.BUILDINGS.items():
        corners = [
            (x + east * size[0] // 2, y + north * size[1] // 2) for east, north in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        postcode = f"BV{list(places.DISTRICTS).index(district) + 1}"
        yield _entity(
            f"Building:{slug}",
            name=_property(name),
            category={"type": "VocabProperty", "vocab": category},
            address=_property({"streetAddress": street, "postalCode": postcode, "addressLocality": "Brisavento"}),
            yearBuilt=_property(year),
            storeys=_property(storeys),
            floorArea=_property(size[0] * size[1] * storeys, "MTK"),
            annualEnergy=_property(energy, "KWH"),
            stepFree=_property(year > 1900),
            inDistrict=_relationship(f"District:{district}"),
            location=_polygon(corners),
        )


def _rooms() -> Iterator[Json]:
    for building, rooms in places.ROOMS.items():
        for number, (name, use, floor, capacity) in enumerate(rooms, 1):
            yield _entity(
                f"Room:{building}-{number}",
                name=_property(name),
                use=_property(use),
                floor=_property(floor),
                capacity=_property(capacity),
                inBuilding=_relationship(f"Building:{building}"),
            )


def _routes() -> Iterator[Json]:
    for slug, (name, minutes, path) in places.ROUTES.items():
        line = _geometry("LineString", [_position(*stop) for stop in path])
        yield _entity(f"BusRoute:{slug}", name=_property(name), headway=_property(minutes, "MIN"), location=line)


def _plant_flaws(entities: dict[str, Json]) -> None:
    for key in _IN_FAHRENHEIT:
        reading = entities[key]["temperature"]
        reading |= {"value": round(reading["value"] * 1.8 + 32, 1), "unitCode": "FAH"}
    for key, (name, target) in _MISSING_TARGETS.items():
        entities[key][name] = _relationship(target)
    entities[_BATTERY_AS_TEXT]["batteryLevel"]["value"] = "low"
    for key in _UNDER_ANOTHER_IRI:
        entities[key][_VENDOR + "fillLevel"] = entities[key].pop("fillLevel")


def _spot(number: int, seed: str) -> tuple[str, tuple[int, int]]:
    """Return a district and a place inside it: part of the way from its middle to a point on its edge."""
    district = list(places.DISTRICTS)[number % 4]
    outline, chance = places.DISTRICTS[district][2], Random(f"{seed}{number}")
    corner, along, out = number // 4 % len(outline), chance.random(), 0.35 + chance.random() * 0.5

    def axis(index: int) -> int:
        middle = sum(point[index] for point in outline) / len(outline)
        edge = outline[corner][index] * along + outline[corner - 1][index] * (1 - along)
        return round(middle + (edge - middle) * out)

    return district, (axis(0), axis(1))


def _entity(key: str, **attributes: Any) -> Json:
    return {"id": f"urn:ngsi-ld:{key}", "type": key.partition(":")[0], **attributes}


def _key(entity: Json) -> str:
    return str(entity["id"]).removeprefix("urn:ngsi-ld:")


def _property(value: Any, unit: str | None = None) -> Json:
    return {"type": "Property", "value": value, **({"unitCode": unit} if unit else {})}


def _relationship(key: str) -> Json:
    return {"type": "Relationship", "object": f"urn:ngsi-ld:{key}"}


def _geometry(kind: str, coordinates: list[Any]) -> Json:
    return {"type": "GeoProperty", "value": {"type": kind, "coordinates": coordinates}}


def _point(east: int, north: int) -> Json:
    return _geometry("Point", _position(east, north))


def _polygon(outline: list[tuple[int, int]]) -> Json:
    return _geometry("Polygon", [[_position(*corner) for corner in (*outline, outline[0])]])


def _position(east: int, north: int) -> list[float]:
    longitude, latitude = places.CENTRE
    return [round(longitude + east / 82_940, 5), round(latitude + north / 111_070, 5)]  # Metres in a degree here.

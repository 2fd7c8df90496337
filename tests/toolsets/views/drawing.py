"""Calling the view tools on a small broker in memory."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Coverage
from fiware_mcp.server import create_server
from fiware_mcp.toolsets.sql.table import Column, Table
from fiware_mcp.toolsets.views import META_KEY
from tests.support import point, prop

START = datetime(2025, 3, 1, tzinfo=UTC)
MARKUP = "</script><img src=x onerror=alert(1)>'+\"&\x01"


def thing(number, longitude, latitude, **attributes):
    return {"id": f"urn:ngsi-ld:Thing:{number}", "type": "Thing", "location": point(longitude, latitude), **attributes}


def shape(number, kind, coordinates):
    return thing(number, 0, 0) | {
        "location": {"type": "GeoProperty", "value": {"type": kind, "coordinates": coordinates}}
    }


def square(number, west, south, side, **attributes):
    corners = [[west + side * x, south + side * y] for x, y in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
    return shape(number, "Polygon", [corners]) | attributes


def crowd(count):
    return [
        thing(n, 7 + n * 0.618034 % 1 / 5, 50 + n / count / 10, speed=prop(n % 97), name=prop(f"Thing {n}"))
        for n in range(count)
    ]


def readings(by_hour, unit="CEL"):
    return [
        prop(value, unitCode=unit, observedAt=format_time(START + timedelta(hours=hour)))
        for hour, value in by_hour.items()
    ]


def table(columns, rows, **members):
    """Each column is written as its name, kind and unit, with `:` between them."""
    given = {"total": len(rows), "coverage": Coverage(1, 1, True), "as_of": "", **members}
    return Table([Column(*each.split(":")) for each in columns], rows, **given)


def data(view, name):
    return next(each["values"] for each in view["spec"]["data"] if each["name"] == name)


def key(view):
    return [entry["label"] for entry in view["key"]["entries"]]


def cells(view):
    return [[view["table"]["texts"][at] for at in row] for row in view["table"]["rows"]]


@asynccontextmanager
async def serving(entities=(), history=None, **settings):
    """`history` maps ids to their attributes' readings."""
    history = history or {}
    store = DemoStore(entities)
    for entity_id, past in history.items():
        store.create({"id": entity_id, "type": "Thing"} | {name: each[-1] for name, each in past.items()})
        store.record({"id": entity_id, "type": "Thing"} | {name: each[:-1] for name, each in past.items()})
    async with Client(create_server(Settings(dialect="standard", **settings), transport=transport(store))) as client:
        yield client


async def draw(tool, entities=(), history=None, **arguments):
    """The result object, and the view."""
    async with serving(entities, history) as client:
        result = await client.call_tool(tool, {"type": "Thing", **arguments})
    assert result.structured_content["ok"], result.structured_content
    return result.structured_content, result.meta[META_KEY]

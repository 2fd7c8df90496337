"""What a config file adds: joins across connections, and saved statements."""

import pytest

from fiware_mcp import Settings, SettingsError, create_server
from tests.support import hint, point, prop
from tests.toolsets.sql.support import City, on, thing

pytestmark = pytest.mark.usefixtures("shared_workers")
TENANTS = {
    "north": City(
        thing("Pump", 1, flow=prop(3, unitCode="G51"), name="O'Hare", location=point(7, 50)), thing("Pump", 2)
    ),
    "south": City(thing("Pump", 1, flow=prop(120, unitCode="L2")), thing("Pump", 3, flow=prop(60, unitCode="L2"))),
}
CONNECTIONS = """
[connections.north]
broker_url = "http://broker.example"
tenant = "north"
[connections.south-side]
broker_url = "http://broker.example"
tenant = "south"
"""
SAVED = """
[queries.pumps]
description = "Pumps by name, near a place."
sql = '''SELECT id, '$5' AS price FROM Pump WHERE name = $name AND id IN $ids AND flow > $least
         AND ST_DWithin(location, $near, 100) AND modifiedAt > $since'''
[queries.pumps.parameters]
name = "string"
ids = { type = "strings", default = ["urn:Pump:1"] }
least = { type = "number", default = 2.5 }
near = { type = "point", default = [7, 50] }
since = { type = "time", default = "-30d" }
"""


def by_tenant(request):
    return TENANTS[request.headers.get("ngsild-tenant", "north")](request)


@pytest.fixture
def config(tmp_path):
    def write(text):
        (path := tmp_path / "config.toml").write_text(text)
        return path

    return write


async def test_types_on_two_connections_join(config):
    async with on(by_tenant, config=config(CONNECTIONS)) as sql:
        statement = 'SELECT n.id, s.id FROM Pump n FULL JOIN "south-side".Pump s ON n.id = s.id ORDER BY 1, 2'
        assert await sql.rows(statement) == [["urn:Pump:1"] * 2, ["urn:Pump:2", None], [None, "urn:Pump:3"]]
        assert await sql.rows(
            "SELECT count(flow) FROM Pump ANTI JOIN north.Pump n USING (id)", connection="south-side"
        ) == [[1]]
        both = await sql.ask('SELECT flow FROM north.Pump UNION ALL SELECT flow FROM "south-side".Pump')
        assert '"G51" with values in "L2"' in hint(both, "mixed_units")["message"]
        assert both["coverage"]["scanned"] == 4
        assert "There are: north, south-side" in await sql.refusal("FROM east.Pump")


async def test_a_saved_statements_values_are_bound_and_never_part_of_its_text(config):
    async with on(by_tenant, config=config(SAVED)) as sql:
        assert (await sql.data("pumps", name="O'Hare"))["rows"] == [["urn:Pump:1", "$5"]]
        for others in (
            {"name": "x' OR 'a' = 'a"},
            {"ids": ["urn:Pump:2"]},
            {"least": 3},
            {"near": [7, 50.01]},
            {"since": "now"},
        ):
            result = await sql.call("pumps", **{"name": "O'Hare"} | others)
            assert result["data"]["rows"] == [], others
            assert "none meets" in hint(result, "no_rows")["message"]
        assert (await sql.call("pumps", name="x", near=[0, 99]))["error"]["kind"] == "validation"


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ('sql = "SELECT * FORM Pump"', "cannot be read"),
        ('sql = "DELETE FROM Pump"', "Only one statement that reads"),
        ('sql = "SELECT $x"', r"\$x has no type"),
        ("sql = \"SELECT '$x'\"\nparameters = { x = 'string' }", "x is not used"),
    ],
)
def test_a_saved_statement_that_could_not_run_stops_the_start(config, keys, said):
    with pytest.raises(SettingsError, match=said):
        create_server(Settings(config=config(f'[queries.bad]\ndescription = "Bad."\n{keys}')))

"""A type with thousands of attributes costs about what the statement uses of it."""

import duckdb
import pytest

from fiware_mcp.broker.snapshots.blocks import pack
from fiware_mcp.toolsets.sql.messages import Load
from fiware_mcp.toolsets.sql.worker import staging, tree
from tests.support import hint, prop
from tests.toolsets.sql.support import City, on, thing

pytestmark = pytest.mark.usefixtures("shared_workers")
NAMES = [f"a{n:04}" for n in range(2_000)]
WIDE = [
    thing("Wide", row, **{name: prop(row + n, unitCode=f"U{n % 3}") for n, name in enumerate(NAMES)})
    for row in range(3)
]


@pytest.fixture(scope="module")
async def sql(shared_workers):
    city = City(
        *WIDE,
        thing("Sparse", 1, early=prop(1, observedAt="never")),
        thing("Sparse", 2, **dict.fromkeys(NAMES[:200], "x")),
        thing("Sparse", 3, late=prop(2, observedAt="2026-01-01T00:00:00Z"), early=3),
        thing("Pair", 1, x=1, y=2),
        thing("Pair", 2, x=1, y=3),
        thing("Endless", 1, **{f"a{n}": 1 for n in range(staging.MAX_ATTRIBUTES + 1)}),
    )
    async with on(city, max_result_bytes=500_000, sql_memory_mb=256) as tools:
        yield tools


async def test_a_wide_type_answers_every_kind_of_statement(sql):
    assert await sql.rows("SELECT count(*) FROM Wide") == [[3]]
    few = await sql.ask("SELECT a0063, a0064, a1999, a1999.unitCode FROM Wide WHERE a0000 = 2")
    assert few["data"]["rows"] == [[65, 66, 2_001, "U1"]]
    assert few["data"]["units"] == {"a0063": "U0", "a0064": "U1", "a1999": "U1"}
    assert await sql.rows("SELECT * FROM Wide") == [[f"urn:Wide:{row}", *range(row, row + 2_000)] for row in range(3)]
    assert ["a1999", "BIGINT", "U1", 3] in await sql.rows("DESCRIBE Wide", limit=10_000)
    assert 'Nearest: "a1999"' in hint(await sql.ask("SELECT a1999x FROM Wide"), "unknown_column")["message"]


async def test_an_attribute_that_an_entity_lacks_is_null(sql):
    rows = await sql.rows("SELECT early, early.observedAt, a0199, late, late.observedAt FROM Sparse")
    assert rows == [[1, *[None] * 4], [None, None, "x", None, None], [3, None, None, 2, "2026-01-01T00:00:00Z"]]


async def test_a_type_that_is_too_wide_is_refused(sql):
    assert f"at most {staging.MAX_ATTRIBUTES:,} attributes" in await sql.refusal("SELECT count(*) FROM Endless")


@pytest.mark.parametrize(
    ("statement", "value"),
    [
        ("SELECT count(*) FROM (SELECT DISTINCT * EXCLUDE (id) FROM Pair)", 2),
        ("SELECT max(#3) FROM Pair", 3),
        ("SELECT max(c) FROM Pair p(a, b, c)", 3),
        ("SELECT max(p) FROM Pair p", {"id": "urn:Pair:2", "x": 1, "y": 3}),
        ("SELECT Pair.to_json() FROM Pair LIMIT 1", {"id": "urn:Pair:1", "x": 1, "y": 2}),
        ("SELECT max(Y.add(1)) FROM Pair", 4),
        ("SELECT max(COLUMNS('y')) FROM Pair", 3),
        ("SELECT count(*) FROM Pair NATURAL JOIN (SELECT 3 AS y)", 1),
        ("SELECT count(*) FROM Pair a JOIN Pair b USING (x)", 4),
        ("SELECT count(*) FROM Pair UNPIVOT (v FOR k IN (x, y))", 4),
    ],
)
async def test_a_column_is_there_however_the_statement_reaches_it(sql, statement, value):
    assert await sql.rows(statement) == [[value]]


@pytest.mark.parametrize(
    ("statement", "names"),
    [("SELECT count(*) FROM Wide", set()), ("SELECT sum(w.A1) FROM Wide w WHERE a2 > 0", {"w", "a1", "a2"})],
)
def test_a_statement_needs_only_the_columns_that_it_names(statement, names):
    assert tree.column_names(tree.parse_alone(statement)) == names


async def test_thousands_of_attributes_take_about_a_hundred_stored_columns():
    with duckdb.connect() as database:
        database.execute(f"CREATE SCHEMA {staging.SCHEMA}")
        staged = staging.StagingTable(database, 1, suffix="")
        staged.load(Load(1, "", [], pack(WIDE[:1])))
        assert len(database.execute(f"DESCRIBE {staged.name}").fetchall()) < 150

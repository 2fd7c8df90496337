"""A broker with its history, for each store.

By default the broker is the demo's, and the tables are filled here, in the layouts that the real writers use. With
FIWARE_INTEGRATION=1 the broker at NGSI_LD_BROKER_URL fills them: by itself, or with FIWARE_QUANTUMLEAP_URL through
that QuantumLeap. PostGIS is not needed, since a geometry reads as the same text with it.
"""

import json
import os
import time
import uuid
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import httpx
import shapely
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.attributes import attributes, content, instances
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY
from fiware_mcp.server import create_server
from tests.contract.targets import BROKER_URL, CONTEXTS, HISTORY_URL, LIVE
from tests.support import Tools

QUANTUMLEAP_URL = os.environ.get("FIWARE_QUANTUMLEAP_URL")
LIVE_STORE = "quantumleap" if QUANTUMLEAP_URL else "troe" if HISTORY_URL else "temporal"
STORES = [LIVE_STORE] if LIVE else ["temporal", "troe", "quantumleap"]
CONTEXT_BASE = os.environ.get("FIWARE_CONTEXT_BASE", "http://contexts.test")
TROE_TABLES = """
    CREATE TABLE entities (ts timestamp NOT NULL, opmode text, id text NOT NULL, type text NOT NULL);
    CREATE TABLE attributes (
        id text NOT NULL, opmode text, entityid text NOT NULL, observedat timestamp, unitcode text,
        datasetid varchar NOT NULL, text text, boolean bool, number float8, datetime timestamp, compound jsonb,
        geopoint text, geomultipoint text, geopolygon text, geomultipolygon text, geolinestring text,
        geomultilinestring text, ts timestamp NOT NULL
    )
"""
QUANTUMLEAP_TABLES = (
    "CREATE DOMAIN geometry AS text; CREATE TABLE md_ets_metadata (table_name text, entity_attrs jsonb)"
)


def connect(url, **more):
    import psycopg

    return psycopg.connect(url, autocommit=True, **more)


def create_databases(url):
    """The two layouts on a server, each in a database of its name."""
    with connect(url) as server:
        for name, tables in (("troe", TROE_TABLES), ("quantumleap", QUANTUMLEAP_TABLES)):
            server.execute(f"CREATE DATABASE {name}")
            with connect(url, dbname=name) as database:
                database.execute(tables)


class Site:
    """One tenant. `server` is the URL of a PostgreSQL server that has the databases."""

    def __init__(self, store, server=None):
        self.store, self.tenant = store, f"History{uuid.uuid4().hex[:8]}"
        documents = {f"{CONTEXT_BASE}/{path.name}": json.loads(path.read_bytes()) for path in CONTEXTS.glob("*.jsonld")}
        self.transport = None if LIVE else transport(DemoStore(), documents)
        self.url = HISTORY_URL if LIVE else server and f"{server.rpartition('/')[0]}/{store}"
        self.http = httpx.Client(
            base_url=f"{BROKER_URL}/ngsi-ld/v1", headers={"NGSILD-Tenant": self.tenant}, transport=self.transport
        )
        self.writer = None if LIVE or store == "temporal" else {"troe": Troe, "quantumleap": QuantumLeap}[store](self)

    def write(self, entity_id, type="Meter", **members):
        """Create the entity, or replace these of its attributes."""
        entity = {"id": entity_id, "type": type, **members}
        if is_new := self.http.get(f"/entities/{entity_id}").is_error:
            self.http.post("/entities", json=entity).raise_for_status()
        else:
            self.http.post(f"/entities/{entity_id}/attrs", json=members).raise_for_status()
        if self.writer:
            self.writer.write(entity, is_new)
        if LIVE and QUANTUMLEAP_URL:
            notification = {"subscriptionId": "urn:ngsi-ld:Subscription:history", "data": [entity]}
            headers = {"Fiware-Service": self.tenant}
            httpx.post(f"{QUANTUMLEAP_URL}/v2/notify", json=notification, headers=headers).raise_for_status()

    def patch(self, entity_id, name, members):
        """Change some members of one attribute. Only Orion-LD records that in a way of its own."""
        self.http.patch(f"/entities/{entity_id}/attrs/{name}", json=members).raise_for_status()
        if self.writer:
            self.writer.write({"id": entity_id, name: members}, False, "Update")

    def delete(self, entity_id):
        self.settle()
        self.http.delete(f"/entities/{entity_id}").raise_for_status()
        if self.writer:
            self.writer.delete(entity_id)

    def delete_attribute(self, entity_id, name):
        self.settle()
        self.http.delete(f"/entities/{entity_id}/attrs/{name}").raise_for_status()
        if self.writer:
            self.writer.delete(entity_id, name)

    def settle(self):
        """Orion-LD records a write after it has answered, and Scorpio every five seconds."""
        time.sleep(0 if not LIVE else 8 if self.store == "temporal" else 0.5)

    def settings(self, **more):
        own = {"broker_url": BROKER_URL, "dialect": "auto" if LIVE else "standard", "tenant": self.tenant}
        return Settings(**own | {"history_url": self.url, "max_result_bytes": 1_000_000} | more)

    @asynccontextmanager
    async def tools(self, **settings):
        self.settle()
        async with Client(create_server(self.settings(**settings), transport=self.transport)) as client:
            yield Tools(client)

    def close(self):
        self.http.close()
        if self.writer:
            self.writer.database.close()


def insert(database, table, **row):
    columns, places = ", ".join(f'"{name}"' for name in row), ", ".join(["%s"] * len(row))
    database.execute(f"INSERT INTO {table} ({columns}) VALUES ({places})", list(row.values()))


def iri(name):
    return name if ":" in name or name == "location" else DEFAULT_VOCABULARY + name


def ewkb(geometry):
    return shapely.to_wkb(shapely.set_srid(geometry, 4326), hex=True, include_srid=True)


class Troe:
    def __init__(self, site):
        name = f"troe_{site.tenant.lower()}"
        with connect(site.url, dbname="postgres") as server:
            server.execute(f"CREATE DATABASE {name} TEMPLATE troe")
        self.database = connect(site.url, dbname=name)

    def write(self, entity, is_new, opmode="Replace"):
        now = {"ts": datetime.now(UTC).replace(tzinfo=None), "opmode": "Create" if is_new else opmode}
        if is_new:
            insert(self.database, "entities", id=entity["id"], type=iri(entity["type"]), **now)
        for name, attribute in attributes(entity):
            for each in instances(attribute):
                names = {"id": iri(name), "entityid": entity["id"], "datasetid": each.get("datasetId", "None")}
                members = {"observedat": each.get("observedAt"), "unitcode": each.get("unitCode")}
                if each.get("type") != "LanguageProperty":
                    insert(self.database, "attributes", **names, **members, **now, **self.cell(each))

    def cell(self, instance):
        value = content(instance)
        if instance.get("type") == "GeoProperty":
            return {"geo" + value["type"].lower(): ewkb(shapely.force_3d(shapely.geometry.shape(value)))}
        if isinstance(value, str):
            return {"text": value.replace("'", "%27")}
        if isinstance(value, dict | list):
            return {"compound": json.dumps(value).replace("'", "%27")}
        return {"boolean": value} if isinstance(value, bool) else {"number": round(value, 6)}

    def delete(self, entity_id, name=None):
        now = {"ts": datetime.now(UTC).replace(tzinfo=None), "opmode": "Delete"}
        if name:
            insert(self.database, "attributes", id=iri(name), entityid=entity_id, datasetid="None", **now)
        else:
            insert(self.database, "entities", id=entity_id, type="NULL", **now)


class QuantumLeap:
    def __init__(self, site):
        self.database, self.schema, self.columns = connect(site.url), f"mt{site.tenant.lower()}", {}
        self.database.execute(f"CREATE SCHEMA {self.schema}")

    def write(self, entity, is_new):
        import psycopg

        table = f'"{self.schema}"."et{entity["type"].lower()}"'
        own = "entity_id text, entity_type text, time_index timestamptz, __original_ngsi_entity__ jsonb"
        self.database.execute(f"CREATE TABLE IF NOT EXISTS {table} ({own})")
        single = {name: each for name, each in attributes(entity) if isinstance(each, dict)}
        now = datetime.now(UTC).isoformat()
        moment = max((each["observedAt"] for each in single.values() if "observedAt" in each), default=now)
        known, row = self.columns.setdefault(table, {"entity_id": ["id", "Text"]}), {}
        for name, each in single.items():
            type, row[name.lower()] = self.cell(each)
            self.database.execute(f'ALTER TABLE {table} ADD COLUMN IF NOT EXISTS "{name.lower()}" {type}')
            known.setdefault(name.lower(), [name, type])
        self.database.execute("DELETE FROM md_ets_metadata WHERE table_name = %s", [table])
        insert(self.database, "md_ets_metadata", table_name=table, entity_attrs=json.dumps(known))
        names = {"entity_id": entity["id"], "entity_type": entity["type"]}
        try:
            insert(self.database, table, **names, time_index=moment, **row)
        except psycopg.DataError as error:
            original = json.dumps({"data": entity | {"time_index": moment}, "error": repr(error)})
            insert(self.database, table, **names, time_index=now, __original_ngsi_entity__=original)

    def cell(self, instance):
        value = content(instance)
        if instance["type"] == "GeoProperty":
            return "geometry", ewkb(shapely.geometry.shape(value))
        if instance["type"] == "LanguageProperty" or isinstance(value, str):
            return "text", value if isinstance(value, str) else None
        return {bool: "boolean", int: "bigint", float: "float8"}.get(type(value), "jsonb"), json.dumps(value)

    def delete(self, entity_id, name=None):
        """QuantumLeap is not told."""

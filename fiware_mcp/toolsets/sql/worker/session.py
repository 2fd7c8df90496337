"""One locked DuckDB database, and the answer to each kind of request."""

import json
import re
from contextlib import suppress
from typing import Any
from zoneinfo import ZoneInfo

import duckdb

from fiware_mcp.results import Json
from fiware_mcp.toolsets.sql.messages import FINDINGS, BoundTable, Keep, Load, Parse, Request, Run
from fiware_mcp.toolsets.sql.worker import angles, clock, geometry, numbers, tree
from fiware_mcp.toolsets.sql.worker.columns import Field, entity_fields
from fiware_mcp.toolsets.sql.worker.execution import Execution
from fiware_mcp.toolsets.sql.worker.history_columns import findings_fields, history_fields
from fiware_mcp.toolsets.sql.worker.staging import SCHEMA, StagingTable

_CONFIGURATION: dict[str, Any] = {
    "enable_external_access": False,
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_community_extensions": False,
    "allow_persistent_secrets": False,
    "python_enable_replacements": False,
    "temp_directory": "",
    # With one thread, rows and sums come out the same each time, so pages fit together.
    "threads": 1,
}
_SETUP = f"""
    SET ieee_floating_point_ops = false; SET error_on_division_by_zero = false; SET errors_as_json = true;
    SET enable_progress_bar = false; SET TimeZone = 'UTC'; SET allowed_configs = ['TimeZone'];
    SET lock_configuration = true;
    CREATE SCHEMA {SCHEMA};
    CREATE MACRO now() AS getvariable('clock'); CREATE MACRO get_current_timestamp() AS now();
    CREATE MACRO today() AS now()::DATE; CREATE MACRO "current_date"() AS today();
"""


class WorkerSession:
    """The worker's database, with its staging tables."""

    def __init__(self, memory_mb: int) -> None:
        self._memory_mb = memory_mb
        self._open()
        self._float_functions = numbers.float_functions(self._database)

    def _open(self) -> None:
        self._database = duckdb.connect(config=_CONFIGURATION | {"memory_limit": f"{self._memory_mb}MiB"})
        self._database.execute(_SETUP + angles.MACROS + clock.MACROS + numbers.MACROS)
        geometry.install(self._database)
        self._staged: dict[int, StagingTable] = {}
        self._fields: dict[int, list[Field]] = {}

    def load_zone(self, request: Run) -> None:
        """Read the file of the request's time zone in advance, since the statement may open none."""
        with suppress(LookupError):  # An offset has no file.
            self._zone = ZoneInfo(request.timezone)

    def answer(self, request: Request) -> Json:
        """Carry out a request and return its reply, which for a failure is `{refused}`, `{exhausted}` or `{failed}`."""
        try:
            match request:
                case Parse():
                    return self._parse(request.sql)
                case Keep():
                    self._keep(request.staging_ids)
                case Load():
                    self._load(request)
                case Run():
                    return self._run(request)
        except tree.Refused as refused:
            return {"refused": str(refused)}
        except RecursionError:
            return {"refused": "The statement, or a value that it gives, is nested too deeply."}
        except OverflowError:
            return {"refused": "The result has a time or a span that is too large. Cast it to VARCHAR."}
        except (MemoryError, duckdb.OutOfMemoryException):
            return {"exhausted": True}
        except duckdb.Error as error:
            return {"failed": _message(error)}
        return {}

    def _parse(self, sql: str) -> Json:
        root = tree.parse(self._database, sql)
        return {
            "lists_tables": tree.lists_tables(root),
            "describes": tree.described_table(root) is not None,
            "tables": [
                {"name": tree.table_name(each), "span": tree.span(each), "attrs": tree.filtered_attributes(root, each)}
                for each in tree.tables(root)
            ],
            "columns": [(node["column_names"], tree.span(node)) for node in tree.walk(root) if "column_names" in node],
            "named": None if (named := tree.column_names(root)) is None else sorted(named),
            "spelt": sorted(tree.spelt_columns(root)),
            "texts": sorted(tree.texts(root)),
            "parameters": tree.parameters(root),
        }

    def _keep(self, numbers: list[int]) -> None:
        if self._staged and not numbers:
            self._database.close()
            self._open()
        for number in self._staged.keys() - numbers:
            self._database.execute(f"DROP TABLE {self._staged.pop(number).name}")
            self._fields.pop(number, None)

    def _load(self, request: Load) -> None:
        self._database.execute("SET TimeZone = 'UTC'")
        if request.staging_id not in self._staged:
            self._staged[request.staging_id] = StagingTable(self._database, request.staging_id, request.suffix)
        self._fields.pop(request.staging_id, None)
        self._staged[request.staging_id].load(request)

    def _run(self, request: Run) -> Json:
        database = self._database
        # DuckDB drops the minutes of UTC+05:30, and keeps those of GMT+05:30.
        database.execute("SET TimeZone = ?", [re.sub("^UTC(?=[+-])", "GMT", request.timezone)])
        database.execute("SET VARIABLE clock = ?::TIMESTAMPTZ", [request.now.isoformat()])
        for bound in request.tables.values():
            if bound.staging_id not in self._fields:
                self._fields[bound.staging_id] = _fields_of(database, self._staged[bound.staging_id], bound)
        execution = Execution(database, request, self._staged, self._fields)
        try:
            reply = execution.run(self._float_functions)
        except (MemoryError, duckdb.OutOfMemoryException):
            raise
        except duckdb.Error as error:
            reply = {"failed": _message(error)}
        finally:
            execution.close()
        return reply | {"tables": execution.tables()}


def _fields_of(database: duckdb.DuckDBPyConnection, staged: StagingTable, bound: BoundTable) -> list[Field]:
    """Return the typed columns of a staging table. `id` comes first, and its count is the number of rows."""
    if not staged.suffix:
        return entity_fields(staged, bound)
    return findings_fields(database, staged) if staged.suffix == FINDINGS else history_fields(database, staged, bound)


def _message(error: duckdb.Error) -> str:
    """Return DuckDB's own words, without a Python traceback, and without advice to install an extension."""
    text = str(error)
    with suppress(ValueError, KeyError):
        text = json.loads(text[text.index("{") :])["exception_message"]
    if "exists in the spatial extension" in text:
        return f"{text.partition(' is not in the catalog')[0]} does not exist. {geometry.ADVICE}"
    text = re.sub(
        r", but it exists in the \w+ extension.*", ", and no extension can be installed.", text, flags=re.DOTALL
    )
    return re.sub(r"^Python exception occurred while executing the UDF: \w+: |\s+At:\n.*", "", text, flags=re.DOTALL)

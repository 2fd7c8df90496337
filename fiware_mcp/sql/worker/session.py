"""One locked DuckDB database, and the answer to each kind of request."""

import json
import re
from contextlib import suppress
from typing import Any
from zoneinfo import ZoneInfo

import duckdb

from fiware_mcp.results import Json
from fiware_mcp.sql.messages import Keep, Load, Parse, Request, Run
from fiware_mcp.sql.worker import geometry, tree
from fiware_mcp.sql.worker.columns import Field, fields_of
from fiware_mcp.sql.worker.execution import Execution
from fiware_mcp.sql.worker.sheets import SCHEMA, Sheet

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


class Session:
    def __init__(self, memory_mb: int) -> None:
        self._memory_mb = memory_mb
        self._open()

    def _open(self) -> None:
        self._database = duckdb.connect(config=_CONFIGURATION | {"memory_limit": f"{self._memory_mb}MiB"})
        self._database.execute(_SETUP)
        geometry.install(self._database)
        self._sheets: dict[int, Sheet] = {}
        self._fields: dict[int, list[Field]] = {}

    def prepare(self, request: Run) -> None:
        """Read the time zone's file, which the statement may not."""
        self._zone = ZoneInfo(request.timezone)

    def answer(self, request: Request) -> Json:
        """A failure is `{refused}`, `{exhausted}` or `{failed}`."""
        try:
            match request:
                case Parse():
                    return self._parse(request.sql)
                case Keep():
                    self._keep(request.sheets)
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
            "tables": [
                {"name": tree.table_name(each), "span": tree.span(each), "attrs": tree.only_attributes(root, each)}
                for each in tree.tables(root)
            ],
            "columns": [(node["column_names"], tree.span(node)) for node in tree.walk(root) if "column_names" in node],
            "parameters": tree.parameters(root),
        }

    def _keep(self, numbers: list[int]) -> None:
        if self._sheets and not numbers:
            self._database.close()
            self._open()
        for number in self._sheets.keys() - numbers:
            self._database.execute(f"DROP TABLE {self._sheets.pop(number).table}")
            self._fields.pop(number, None)

    def _load(self, request: Load) -> None:
        self._database.execute("SET TimeZone = 'UTC'")
        if request.sheet not in self._sheets:
            self._sheets[request.sheet] = Sheet(self._database, request.sheet, request.is_history)
        self._fields.pop(request.sheet, None)
        self._sheets[request.sheet].load(request)

    def _run(self, request: Run) -> Json:
        database = self._database
        database.execute("SET TimeZone = ?", [request.timezone])
        database.execute("SET VARIABLE clock = ?::TIMESTAMPTZ", [request.now.isoformat()])
        for bound in request.tables.values():
            if bound.sheet not in self._fields:
                self._fields[bound.sheet] = fields_of(database, self._sheets[bound.sheet], bound.former)
        execution = Execution(database, request, self._sheets, self._fields)
        try:
            reply = execution.run()
        except (MemoryError, duckdb.OutOfMemoryException):
            raise
        except duckdb.Error as error:
            reply = {"failed": _message(error)}
        finally:
            execution.close()
        return reply | {"tables": execution.tables()}


def _message(error: duckdb.Error) -> str:
    """DuckDB's own words, without the Python traceback that it adds to an error of the geometry functions."""
    text = str(error)
    with suppress(ValueError, KeyError):
        text = json.loads(text[text.index("{") :])["exception_message"]
    return re.sub(r"^Python exception occurred while executing the UDF: \w+: |\s+At:\n.*", "", text, flags=re.DOTALL)

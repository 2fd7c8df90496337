"""The calls that answer one question, and the ways in which a reference reads their results."""

from dataclasses import dataclass
from typing import Any

from mcp import Client

from fiware_mcp.results import Json


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: Json
    text: str

    @property
    def size(self) -> int:
        return len(self.text.encode())


class Unanswered(Exception):
    """A result lacks what the reference needs from it."""

    def __init__(self, lack: str, result: Json) -> None:
        super().__init__(f"{lack}: {result}")
        self.result = result


class Conversation:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.calls: list[Call] = []
        self.types: dict[str, Json] = {}

    async def begin(self) -> None:
        """A model knows nothing of the town, and the server's instructions send it to get_types."""
        self.types = {found["typeName"]: found for found in (await self("get_types"))["data"]}

    async def __call__(self, tool: str, /, **arguments: Any) -> Json:
        reply = await self._client.call_tool(tool, arguments)
        text = "".join(block.text for block in reply.content if block.type == "text")
        self.calls.append(Call(tool, arguments, text))
        result = reply.structured_content or {"ok": False, "error": text}
        if not result["ok"]:
            raise Unanswered(f"{tool} failed", result)
        if not result.get("coverage", {"complete": True})["complete"]:
            raise Unanswered(f"{tool} did not read everything", result)
        return result

    async def retry(self, result: Json, kind: str) -> Json:
        retry = hint(result, kind)["retry"]
        return await self(retry["tool"], **retry["arguments"])

    async def table(self, entity_type: str, *attrs: str, **arguments: Any) -> list[Json]:
        return rows(await self.query(entity_type, *attrs, **arguments))

    async def query(self, entity_type: str, *attrs: str, **arguments: Any) -> Json:
        return await self("query_entities", type=entity_type, attrs=list(attrs), representation="table", **arguments)

    async def find(self, entity_type: str, words: str, *attrs: str) -> Json:
        """The one entity that the question's words name."""
        (found,) = await self.table(entity_type, *attrs or ["name"], search=words)
        return found

    async def totals(self, entity_type: str, **arguments: Any) -> list[Json]:
        return (await self("aggregate_entities", type=entity_type, **arguments))["data"]

    async def sql(self, sql: str, **arguments: Any) -> list[list[Any]]:
        result = await self("query_sql", sql=sql, **arguments)
        if result["pagination"]["has_more"]:
            raise Unanswered("query_sql has more rows", result)
        return result["data"]["rows"]

    async def value(self, sql: str, **arguments: Any) -> Any:
        [(found,)] = await self.sql(sql, **arguments)
        return found

    async def values(self, sql: str, **arguments: Any) -> list[Any]:
        return [found for (found,) in await self.sql(sql, **arguments)]

    async def pairs(self, sql: str, **arguments: Any) -> dict[str, Any]:
        return dict(await self.sql(sql, **arguments))

    async def profile(self, entity_type: str) -> Json:
        return (await self("get_attributes", entity_type=entity_type, sample_limit=1))["data"]["profile"]["attributes"]


def rows(result: Json) -> list[Json]:
    return [dict(zip(result["data"]["columns"], row, strict=True)) for row in result["data"]["rows"]]


def column(found: list[Json], name: str) -> list[Any]:
    return [row[name] for row in found]


def hint(result: Json, kind: str) -> Json:
    for found in result.get("hints", []):
        if found["kind"] == kind:
            return found
    raise Unanswered(f"No hint {kind}", result)


def cannot_tell(result: Json, kind: str) -> None:
    """The answer "the data cannot tell", which needs an empty result and a hint that says why it is empty."""
    hint(result, kind)
    if result["pagination"]["total"] != 0:
        raise Unanswered("The result is not empty", result)

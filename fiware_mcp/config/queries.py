"""A saved query as the file states it. The toolset `saved` makes a tool of it."""

import keyword
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

_RESERVED = ("call", "connection", "context_url", "offset")


class Parameter(BaseModel):
    """A parameter of a saved query. It is required unless it has a default."""

    model_config = ConfigDict(extra="forbid")

    type: Literal["string", "strings", "number", "integer", "boolean", "point", "time"]
    description: str | None = None
    default: Any = None
    minimum: int | float | None = None
    maximum: int | float | None = None
    choices: list[str] | None = Field(default=None, min_length=1)

    @model_validator(mode="after")
    def _bounds_fit_the_type(self) -> Self:
        if self.type not in ("number", "integer") and (self.minimum, self.maximum) != (None, None):
            raise ValueError("only a number or an integer has a minimum or a maximum")
        if self.choices and self.type not in ("string", "strings"):
            raise ValueError("only string and strings have choices")
        return self


class SavedQuery(BaseModel):
    """A stored call of `tool`. Every other key is one of its arguments, in which `$name` stands for a parameter."""

    model_config = ConfigDict(extra="allow")

    description: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    tool: str = "query_entities"
    connection: str | None = None
    context_url: str | None = None
    parameters: dict[str, Parameter] = {}

    @model_validator(mode="before")
    @classmethod
    def _sql_implies_its_tool(cls, keys: Any) -> Any:
        return {"tool": "query_sql", **keys} if isinstance(keys, dict) and "sql" in keys else keys

    @field_validator("parameters", mode="before")
    @classmethod
    def _named(cls, parameters: Any) -> Any:
        if not isinstance(parameters, dict):
            raise ValueError('must be a table such as {radius = {type = "number"}}')
        for name in parameters:
            if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name) or name in _RESERVED or keyword.iskeyword(name):
                raise ValueError(f"{name!r} cannot be the name of a parameter")
        return {name: {"type": each} if isinstance(each, str) else each for name, each in parameters.items()}

    @property
    def arguments(self) -> dict[str, Any]:
        """Return the arguments that the query passes to its tool, with each `$name` still in place."""
        return self.model_extra or {}

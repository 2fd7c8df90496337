"""An organisation's own words as the file states them. ngsi/definitions.py gives them their meaning."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
_Bound = Annotated[float, Field(strict=True)]


class TermDefinition(BaseModel):
    """A named selection. Every key but these is one of a selection's arguments."""

    model_config = ConfigDict(extra="allow")

    description: _Text
    synonyms: list[_Text] = []
    # Without it, the term holds on every connection.
    connections: list[str] | None = Field(default=None, min_length=1)

    @property
    def arguments(self) -> dict[str, Any]:
        """Return the arguments of its selection."""
        return self.model_extra or {}


class AttributeDefinition(BaseModel):
    """What an attribute of one type means. `unit` is that of `range`."""

    model_config = ConfigDict(extra="forbid")

    description: _Text | None = None
    synonyms: list[_Text] = []
    range: tuple[_Bound, _Bound] | None = None
    unit: _Text | None = None
    kind: Literal["level", "counter", "angle"] | None = None

    @model_validator(mode="after")
    def _ascending(self) -> Self:
        if self.range and not self.range[0] <= self.range[1]:
            raise ValueError("range must be [lowest, highest]; inf and -inf leave an end open")
        return self

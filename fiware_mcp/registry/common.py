"""Arguments that several tools share."""

from typing import Annotated, Literal

from pydantic import Field

Limit = Annotated[int, Field(ge=1, le=100)]
Offset = Annotated[int, Field(ge=0, le=2**31 - 1001)]
Representation = Annotated[
    Literal["normalized", "concise", "keyValues", "table"],
    Field(description="concise loses nothing; keyValues drops units and times"),
]
SysAttrs = Annotated[bool, Field(description="Add createdAt and modifiedAt")]
Overwrite = Annotated[bool, Field(description="Replace a file of that name")]

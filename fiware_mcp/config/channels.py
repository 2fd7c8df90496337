"""A channel that watches send their events to (docs/watches.md)."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, SecretStr

from fiware_mcp.config.fields import Seconds


class Channel(BaseModel):
    """A destination for the events of watches, as the file states it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    # An Apprise URL. Most hold a token, so the file names a variable in `url_env`.
    url: SecretStr
    description: str | None = Field(default=None, max_length=200)
    throttle: Seconds = 60
    format: Literal["text", "json"] = "text"
    # Names such as `key:ops` or `oidc:SUBJECT`. Without a list, every caller may use the channel.
    callers: list[str] | None = None

    def admits(self, caller: str) -> bool:
        """Return whether the caller with this name may send events to the channel."""
        return self.callers is None or caller in self.callers

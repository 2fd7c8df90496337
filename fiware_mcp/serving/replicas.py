"""The key that lets one replica finish a confirmation that another began."""

import logging
import re
import secrets
from importlib.util import find_spec

import anyio.to_thread
from mcp.server.request_state import AESGCMRequestStateCodec

from fiware_mcp.config import SettingsError

logger = logging.getLogger(__name__)

_CONNECT_SECONDS = 3
_LOCK = 0x6E67_7369_6B65_79  # Any number that only this table's creation uses.


class SharedState:
    """The SDK's `RequestStateCodec`, with a key that the first replica leaves in the database for the rest."""

    def __init__(self, url: str) -> None:
        if not find_spec("psycopg"):
            raise SettingsError("NGSI_LD_STATE_URL: PostgreSQL needs the extra fiware-mcp[postgres]")
        self._url = re.sub(r"^[\w+]+", "postgresql", url)
        self._codec: AESGCMRequestStateCodec | None = None

    def seal(self, payload: bytes) -> str:
        """Return a request's state as an encrypted token that every replica can open."""
        return (self._codec or self._load()).seal(payload)

    def unseal(self, token: str) -> bytes:
        """Return the state in a token that any replica sealed. The SDK's codec raises if it is not genuine."""
        return (self._codec or self._load()).unseal(token)

    async def usable(self) -> bool:
        """Return whether the database answers. This also fetches the key, which would else block the event loop."""
        try:
            await anyio.to_thread.run_sync(self._load, abandon_on_cancel=True)
        except ConnectionError as error:
            logger.warning("%s", error)
            return False
        return True

    def _load(self) -> AESGCMRequestStateCodec:
        import psycopg

        try:
            with psycopg.connect(self._url, connect_timeout=_CONNECT_SECONDS) as database:
                database.execute("SET LOCAL statement_timeout = '3s'")
                database.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
                database.execute("CREATE TABLE IF NOT EXISTS request_state_key (secret text NOT NULL)")
                row = database.execute("SELECT secret FROM request_state_key").fetchone()
                if row is None:
                    row = (secrets.token_hex(32),)
                    database.execute("INSERT INTO request_state_key VALUES (%s)", row)
        except psycopg.Error as error:  # Its text may quote the URL.
            raise ConnectionError(
                f"The database at NGSI_LD_STATE_URL cannot be used ({type(error).__name__})."
            ) from None
        self._codec = AESGCMRequestStateCodec([row[0]])
        return self._codec

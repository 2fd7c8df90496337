"""How many entities go into a batch, so that it is answered well within the timeout."""

from dataclasses import dataclass

from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.broker.link.session import Broker

# Orion-LD misses some of the stored entities of a batch that has more than 800.
LARGEST_BATCH = 200
_SHARE_OF_TIMEOUT = 1 / 3


@dataclass
class Pace:
    """What one connection's last batch showed. A batch never grows beyond what the dialect expects."""

    seconds_an_entity: float = 0.0

    @classmethod
    def of(cls, broker: Broker) -> "Pace":
        pace: Pace = broker.connection.memory.setdefault(__name__, cls())
        return pace

    def batch_size(self, rules: WriteRules, timeout: float) -> int:
        seconds = max(self.seconds_an_entity, rules.seconds_an_entity)
        return max(1, min(LARGEST_BATCH, int(timeout * _SHARE_OF_TIMEOUT / seconds))) if seconds else LARGEST_BATCH

    def note(self, entities: int, seconds: float, timeout: float, *, timed_out: bool) -> None:
        """A quick batch is mostly the cost of any request, so it only eases what a slow one showed."""
        if timed_out or seconds > timeout * _SHARE_OF_TIMEOUT:
            self.seconds_an_entity = seconds / entities * (2 if timed_out else 1)
        elif seconds < timeout * _SHARE_OF_TIMEOUT / 2:
            self.seconds_an_entity /= 2

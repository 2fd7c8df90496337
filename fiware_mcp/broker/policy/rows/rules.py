"""The rules of NGSI_LD_READABLE_ROWS, and which of them a type falls under."""

from dataclasses import dataclass

from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.policy.meanings import Meanings
from fiware_mcp.broker.policy.upstream import Upstream
from fiware_mcp.ngsi.attributes import SYSTEM_TIMES
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import is_absolute, local_name
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.ngsi.q.syntax import Node, terms
from fiware_mcp.results import Failure


@dataclass(frozen=True)
class RowRule:
    """What an entity of one type must meet to be in view. Its names are those of the default context."""

    type: str
    q: Node

    @property
    def names(self) -> list[str]:
        """Return the attributes, and other members of an entity, that the rule reads."""
        return list(dict.fromkeys(term.path.attribute for term in terms(self.q)))

    async def covers(self, meanings: Meanings, upstream: Upstream, name: str) -> bool | None:
        """Return whether a type of `upstream`'s context falls under the rule, or None if that is in doubt.

        A short name also covers every IRI that ends in it, so that a missing context hides rows and opens none.
        """
        default = upstream.under(upstream.connection.settings.context_url)
        if upstream == default and self.type in (name, local_name(name)):
            return True
        if local_name(await meanings.of(upstream, name, is_type=True) or "") == self.type:
            return True
        same = await meanings.same((upstream, name), (default, self.type), is_type=True)
        # Orion-LD shortens a type of the default vocabulary even if the context gives that name another IRI.
        return None if same is False and name == local_name(self.type) else same


def parse_rules(connection: Connection) -> list[RowRule]:
    """Return the connection's rules, or raise a `SettingsError` that names the key of a bad one."""
    settings, types, rules = connection.settings, connection.settings.readable_types, []
    for name, text in settings.readable_rows.items():
        try:
            # A misspelt type would leave the real one open. Only names of one form can be compared without a broker.
            if types and name not in types and all(is_absolute(each) == is_absolute(name) for each in types):
                raise ValueError("is not one of the readable types, so its rule would hide nothing")
            rules.append(RowRule(name, _checked(parse(text))))
        except (Failure, ValueError) as error:
            raise settings.error(["readable_rows", name], str(error)) from None
    return rules


def _checked(q: Node) -> Node:
    """Return the filter, or raise if a row could enter or leave the set by anything but a write that can be judged."""
    Filter(q=q).compile()  # Refuses a bad pattern.
    for term in terms(q):
        if term.path.links or len(term.path.names) > 1 or term.path.attribute in SYSTEM_TIMES:
            raise ValueError(f"a rule reads the entity's own attributes, id, type or scope, and {term.path} is none")
        if span := next((each.span for each in term.literals if each.span), None):
            raise ValueError(f"a rule cannot hold a time that moves, such as {span}")
    return q

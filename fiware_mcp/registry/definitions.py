"""Checking the file's definitions at the start."""

from dataclasses import replace
from typing import TYPE_CHECKING

from mcp.server.mcpserver.exceptions import ToolError

from fiware_mcp.config import Settings
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.definitions import DefinedTerm, Definitions, plain
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.registry.arguments import Signature
from fiware_mcp.results import Failure

if TYPE_CHECKING:
    from fiware_mcp.config.definitions import TermDefinition
    from fiware_mcp.config.file import ConfigFile


def read_definitions(settings: Settings) -> Definitions:
    """Return the definitions in the settings' file.

    Raises:
        SettingsError: with the line of the first that means nothing.
    """
    if not (file := settings.file):
        return Definitions()
    terms, words = dict[str, DefinedTerm](), {plain(name): name for name in file.terms}
    for name, given in file.terms.items():
        terms[name] = _term(file, name, given)
        if unknown := sorted({*(given.connections or ())} - settings.connections.keys()):
            raise file.error(["terms", name, "connections"], f"no connection is called {unknown[0]!r}")
        for word in (name, *given.synonyms):
            if (other := words.setdefault(plain(word), name)) != name:
                raise file.error(["terms", name, "synonyms"], f"{word!r} also stands for the term {other}")
    definitions = Definitions(terms, file.attributes)
    for section, tables in (("terms", file.terms), ("queries", file.queries)):
        for name, table in tables.items():
            # A saved query's `$name` stands for a parameter.
            used = [each for each in as_list(table.arguments.get("terms")) if not str(each).startswith("$")]
            if unknown := [each for each in used if not definitions.find(str(each))]:
                raise file.error([section, name, "terms"], f"no term is called {unknown[0]!r}")
    for name, term in terms.items():
        if term in definitions.used_by(term.selection.terms or ()):
            raise file.error(["terms", name, "terms"], "it leads back to this term")
    return definitions


def _takes_selection(call: None, selection: Selection) -> None:
    """Stand for a tool that takes a selection, so that a term's keys are checked as its arguments are."""


def _term(file: "ConfigFile", name: str, given: "TermDefinition") -> DefinedTerm:
    signature = Signature(_takes_selection, {})

    def selection(keys: list[str]) -> Selection:
        chosen = signature.decode({key: given.arguments[key] for key in keys}, 1_000_000)
        found: Selection = signature.bind(signature.check(chosen))["selection"]
        return found

    geo = [key for key in given.arguments if key.startswith("geo") or key == "coordinates"]
    for keys in (*([key] for key in given.arguments if key not in geo), *filter(None, [geo])):
        try:
            replace(selection(keys), terms=None).parse()
        except (Failure, ToolError) as error:
            raise file.error(["terms", name, keys[0]], str(error)) from None
    if not (whole := selection(list(given.arguments))).arguments():
        raise file.error(["terms", name], "it needs a selection, such as type and q")
    if whole.exact:
        raise file.error(["terms", name, "exact"], "belongs to a call or a connection, and not to a word's meaning")
    connections = tuple(given.connections) if given.connections else None
    return DefinedTerm(name, " ".join(given.description.split()), tuple(given.synonyms), whole, connections)

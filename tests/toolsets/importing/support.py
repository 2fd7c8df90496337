"""Reading a file as an import does, without a broker."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from fiware_mcp.ngsi.representations import key_values
from fiware_mcp.results import Failure
from fiware_mcp.toolsets.importing.columns.survey import survey_file
from fiware_mcp.toolsets.importing.entity_reader import read_entities
from fiware_mcp.toolsets.importing.options import ImportOptions

CASES = Path(__file__).parent / "cases"


def read_file(path, **arguments):
    options = ImportOptions(**arguments)
    contents = read_entities(survey_file(path, options), options)
    entities = [entity for _, entity in contents.entities]
    values = [key_values(entity) for entity in entities]
    return SimpleNamespace(entities=entities, values=values, hints=contents.hints, columns=contents.layout.understood())


def retries(hints, kind):
    """The arguments that the hints of one kind would add to the call."""
    found = [hint.retry.arguments for hint in hints if hint.kind == kind]
    return [{name: value for name, value in arguments.items() if value is not None} for arguments in found]


def readings(hints, kind):
    """The argument that each hint of one kind names for its reading of an ambiguous file. None may have a retry."""
    hints = [hint for hint in hints if hint.kind == kind]
    assert not any(hint.retry for hint in hints if "utf-16" not in hint.message)
    named = [re.search(r"(columns)=(\{.*)|(date_format|decimal|encoding)=([^ ,]+)", hint.message) for hint in hints]
    return [{found[1]: json.loads(found[2])} if found[1] else {found[3]: found[4]} for found in named]


def refused(read, *arguments, **options):
    with pytest.raises(Failure) as raised:
        read(*arguments, **options)
    return raised.value


def saved(folder, content, name):
    content = content if isinstance(content, str | bytes) else json.dumps(content)
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / name


def column(cells, separator=";", name="x"):
    return f"id{separator}{name}\n" + "".join(f'{n}{separator}"{cell}"\n' for n, cell in enumerate(cells))


def skip_where_iris_are_refused(result):
    if not result["ok"] and "This broker refuses the name https://" in result["error"]["message"]:
        assert (result["error"]["cause"], "change_id" in result) == ("unsupported", False)
        pytest.skip("Stellio takes no IRI as a name, which the import has said before writing")

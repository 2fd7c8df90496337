"""Finding literal text in an entity, whatever its letter case and accents."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

from fiware_mcp.ngsi.attributes import attributes, content, instances, kind_of, sub_attributes
from fiware_mcp.ngsi.geo.geojson import is_geometry
from fiware_mcp.results import Json, invalid

# Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. In other scripts a mark makes another letter.
_ACCENTS = re.compile(r"[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f]")
# Letters that Unicode does not decompose, and typographic apostrophes.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'"})


def fold(text: str) -> str:
    """Return the text in lower case and without accents, for comparing."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed).translate(_PLAIN))


def compile_search(text: str) -> Callable[[Json], bool]:
    """Return the test for `text` in a normalized entity's id or in any one of its text values."""
    wanted = fold(text).strip()
    if not wanted:
        raise invalid("search is empty. Give the text to find, or leave it out.")
    return lambda entity: any(wanted in fold(found) for found in _entity_texts(entity))


def _entity_texts(entity: Json) -> Iterator[str]:
    yield from _value_texts(entity.get("id"))
    for _, attribute in attributes(entity):
        yield from _attribute_texts(attribute)


def _attribute_texts(attribute: Any) -> Iterator[str]:
    found = instances(attribute)
    if not any(kind_of(instance) or "value" in instance for instance in found):
        yield from _value_texts(attribute)
        return
    for instance in found:
        if instance.get("type") != "GeoProperty":
            yield from _value_texts(content(instance))
        for _, sub_attribute in sub_attributes(instance):
            yield from _attribute_texts(sub_attribute)


def _value_texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _value_texts(item)
    elif isinstance(value, dict) and "@value" in value:
        # The other members of a JSON-LD value object are its datatype or language.
        yield from _value_texts(value["@value"])
    elif isinstance(value, dict) and not is_geometry(value):
        for name, member in value.items():
            if name not in ("@type", "@context"):
                yield from _value_texts(member)

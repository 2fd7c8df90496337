"""Where a schema lies in the folder, and the schemas that one refers to.

The folder has the programme's repositories side by side: `dataModel.Weather/WeatherObserved/schema.json`, and
`data-models/common-schema.json`. A file is known by its place there, because published `$id`s are often wrong.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012, Schema

from fiware_mcp.results import Failure, Json, shorten

SUBJECT_PREFIX = "dataModel."
SITE = "https://smart-data-models.github.io/"
_ADDRESSES = (
    re.compile(r"https?://smart-data-models\.github\.io/([^/]+)/(.+)"),
    re.compile(r"https?://raw\.githubusercontent\.com/smart-data-models/([^/]+)/(?:refs/heads/)?[^/]+/(.+)"),
    re.compile(r"https?://github\.com/smart-data-models/([^/]+)/(?:blob|raw|tree)/[^/]+/(.+)"),
)
_PLACE = re.compile(r"\w[\w.-]*(/\w[\w.-]*)+", re.ASCII)


def place_of(address: str) -> str | None:
    """Return the path in the folder for an address of the programme, and None for any other address."""
    for form in _ADDRESSES:
        if (found := form.fullmatch(address)) and _PLACE.fullmatch(place := "/".join(found.groups())):
            return place
    return None


def parts_with_ref(schema: Any) -> Iterator[Json]:
    """Yield each part of a schema that has a `$ref`."""
    if isinstance(schema, dict) and isinstance(schema.get("$ref"), str):
        yield schema
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from parts_with_ref(part)


def parse(content: bytes, place: str) -> Json:
    """Return the schema with its references absolute and spelled in one way. Raise ValueError if it is no object."""
    schema = json.loads(content)
    if not isinstance(schema, dict):
        raise ValueError("it is not an object")
    for part in parts_with_ref(schema):
        address, _, fragment = urljoin(SITE + place, part["$ref"].strip()).partition("#")
        target = place_of(address)
        part["$ref"] = f"{SITE + target if target else address}#{fragment}"
    return {name: member for name, member in schema.items() if name not in ("$id", "$schema")}


def unusable(message: str) -> Failure:
    """Return the failure for a model, or a source of models, that cannot be used."""
    return Failure("validation", message, "unsupported")


@dataclass(frozen=True)
class SchemaSet:
    """A schema, and all that it reaches. `unresolved` are references that no download can mend; they allow anything."""

    root: Json
    registry: Registry[Schema]
    unresolved: list[str]

    @classmethod
    def read(cls, folder: Path, place: str) -> "SchemaSet":
        """Read the schema at this place in the folder, and all that it refers to. A missing file is refused."""
        root = _read(folder, place, place)
        registry = Registry[Schema]().with_resource(SITE + place, DRAFT202012.create_resource(root))
        pending, reached, unresolved = list(parts_with_ref(root)), set[str](), set[str]()
        while pending:
            if not (reference := (part := pending.pop()).get("$ref")) or reference in reached:
                continue
            address = reference.partition("#")[0]
            if address not in registry and (target := place_of(address)):
                registry = registry.with_resource(address, DRAFT202012.create_resource(_read(folder, target, place)))
            try:
                pending += parts_with_ref(registry.resolver().lookup(reference).contents)
                reached.add(reference)
            except (Unresolvable, ValueError):
                unresolved.add(part.pop("$ref").removesuffix("#"))
        return cls(root, registry, sorted(unresolved))

    def parts(self, schema: Any, through: tuple[str, ...] = ("allOf", "anyOf", "oneOf")) -> list[Json]:
        """Return the schema, and those that it refers to or combines with these keywords, the outermost first."""
        found = [schema] if isinstance(schema, dict) else []
        for part in found:
            inner = [self.registry.resolver().lookup(part["$ref"]).contents] if "$ref" in part else []
            inner += [each for keyword in through for each in part.get(keyword, ())]
            found += [each for each in inner if isinstance(each, dict) and not any(each is known for known in found)]
        return found


def _read(folder: Path, place: str, wanted_by: str) -> Json:
    try:
        return parse((folder / place).read_bytes(), place)
    except FileNotFoundError:
        subject = wanted_by.partition("/")[0].removeprefix(SUBJECT_PREFIX)
        raise unusable(
            f"{wanted_by} refers to {shorten(place, 200)}, which is not in NGSI_LD_MODELS. The operator can get it "
            f"with: fiware-mcp models add {subject}"
        ) from None
    except OSError as error:
        raise unusable(f"{place} in NGSI_LD_MODELS cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise unusable(f"{place} in NGSI_LD_MODELS is no JSON Schema: {error}.") from None

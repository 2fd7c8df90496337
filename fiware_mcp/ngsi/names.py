"""Short names, IRIs and the terms of the core context (clause 4.4), as far as they are known without a broker.

What a user's context makes of a name is known only to the broker that has read it: see broker/names/.
"""

import re
from collections.abc import Iterable, Mapping

from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, INSTANCE_MEMBERS

CORE_PREFIX = "ngsi-ld"
CORE_VOCABULARY = "https://uri.etsi.org/ngsi-ld/"
DEFAULT_VOCABULARY = CORE_VOCABULARY + "default-context/"
CORE_GEOPROPERTIES = ("location", "observationSpace", "operationSpace")
# The core context comes last, so no other context can give these names another meaning.
CORE_TERMS = ENTITY_MEMBERS | INSTANCE_MEMBERS | {*CORE_GEOPROPERTIES}
# The core context also maps these everyday names, though not to the same IRI in every version.
_VERSIONED_TERMS = ("status", "description", "title")
# Names that an attribute may well have, and that some version of the core context defines for the API's own use.
# Read without a context, they look like names in the default vocabulary.
# fmt: off
EVERYDAY_CORE_TERMS = frozenset({
    "accept", "attributes", "avg", "bbox", "coordinates", "cooldown", "data", "detail", "endAt", "endpoint", "endTime",
    "entities", "entity", "error", "errors", "features", "format", "geometry", "information", "isActive", "key",
    "lastFailure", "lastSuccess", "max", "min", "mode", "name", "notification", "operations", "properties", "reason",
    "startAt", "stddev", "success", "sum", "tenant", "time", "timeInterval", "timeout", "totalCount", "updated", "uri",
    "values", *_VERSIONED_TERMS,
})
# fmt: on
# The core context takes these from Dublin Core.
DUBLIN_CORE = {f"http://purl.org/dc/terms/{name}": name for name in ("title", "description")}
_CORE_CONTEXT = re.compile(re.escape(CORE_VOCABULARY) + r"v1/ngsi-ld-core-context(-v1\.[0-9]{1,2})?\.jsonld")


def core_context(version: str | None = None) -> str:
    """Return the URL of the core context, in a version such as "1.8" or else unversioned."""
    return f"{CORE_VOCABULARY}v1/ngsi-ld-core-context{f'-v{version}' if version else ''}.jsonld"


def is_core_context(url: str) -> bool:
    """Return whether the URL is that of the core context, in any version."""
    return bool(_CORE_CONTEXT.fullmatch(url))


def is_iri(name: str) -> bool:
    """Return whether the name is a full or a prefixed IRI, and so not a short name."""
    return ":" in name


def is_absolute(name: str) -> bool:
    """Return whether the name is a full IRI or a URN, which no context can read as a prefix and a suffix."""
    return name.partition(":")[2].startswith("//") or name.startswith("urn:")


def local_name(name: str) -> str:
    """Return the last segment of an IRI, which is the short name that contexts nearly always give it."""
    return name.replace("#", "/").replace(":", "/").rpartition("/")[2] or name


def expanded(name: str) -> str:
    """Return the name with its prefix `ngsi-ld:` written out. Brokers shorten IRIs so, which hides where they lie."""
    prefix, colon, rest = name.partition(":")
    return CORE_VOCABULARY + rest if colon and prefix == CORE_PREFIX else name


def iri_of(name: str) -> str:
    """Return the IRI of a name that was read without a context. A core term stands for itself."""
    if is_iri(name) or name in CORE_GEOPROPERTIES or name in _VERSIONED_TERMS:
        return expanded(name)
    return DEFAULT_VOCABULARY + name


def bare_name(iri: str) -> str:
    """Return the IRI as a reply without a context has it, which shortens core terms and the default vocabulary."""
    iri = expanded(iri)
    shortened = (iri.removeprefix(prefix) for prefix in (DEFAULT_VOCABULARY, CORE_VOCABULARY) if iri.startswith(prefix))
    return next(shortened, DUBLIN_CORE.get(iri, iri))


def core_geoproperty(iri: str) -> str | None:
    """Return the core geoproperty that this IRI stands for, such as `location`, or None if it is another."""
    return name if (name := expanded(iri).removeprefix(CORE_VOCABULARY)) in CORE_GEOPROPERTIES else None


def namesakes(name: str, names: Iterable[str]) -> list[str]:
    """Return the other `names` that end in the same short name as `name`, sorted."""
    return sorted(other for other in names if other != name and local_name(other) == local_name(name))


def same_name(sent: str, stored: str, terms: Mapping[str, str]) -> bool:
    """Return whether a broker may give as `stored` what was written as `sent`, under a context with these terms."""
    sent = terms.get(sent, sent)
    if sent.removeprefix("@") == stored.removeprefix("@"):
        return True
    both_absolute = is_absolute(sent) and is_absolute(stored)
    return not both_absolute and is_iri(sent + stored) and local_name(sent) == local_name(stored)

"""Getting one subject's schemas, and those that they refer to, into the folder."""

import asyncio
import json
import ssl
from dataclasses import dataclass
from pathlib import Path

import httpx

from fiware_mcp.config.network import NetworkSettings
from fiware_mcp.ngsi.near_names import nearest
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.toolsets.models import schemas
from fiware_mcp.toolsets.models.schemas import SITE, SUBJECT_PREFIX, unusable

INDEX = "data-models/specs/AllSubjects/official_list_data_models.json"
MAX_FILE_BYTES = 20_000_000
MAX_FILES = 2_000


@dataclass(frozen=True)
class AddedSubject:
    """What a download has added. `absent` are files that are listed or referred to, but missing or no JSON."""

    subject: str
    models: list[str]
    shared: list[str]
    absent: list[str]


async def add_subject(folder: Path, subject: str, source: str, network: NetworkSettings) -> AddedSubject:
    """Download a subject's schemas, and those that they refer to, into the folder, and return what was added.

    `source` serves each file as REPOSITORY/master/PATH. Nothing is written until all has been downloaded.
    """
    limits, timeout = httpx.Limits(max_connections=6), httpx.Timeout(30, pool=None)
    options = network.client_options(httpx, source)
    options.update(limits=limits, timeout=timeout)
    async with httpx.AsyncClient(base_url=source, follow_redirects=True, **options) as http:
        repository, names = _choose(subject, await _get(http, INDEX), source)
        models = {
            place: name for name in names if (place := schemas.place_of(f"{SITE}{repository}/{name}/schema.json"))
        }
        files, absent = await _with_references(http, list(models))
    if not (found := sorted(name for place, name in models.items() if place in files)):
        raise unusable(f"{source} lists {repository}, but has none of its schemas.")
    shared = sorted(files.keys() - models.keys())
    # The shared files come first, so that a running server never sees a model without them.
    for place in (*shared, *(place for place in models if place in files)):
        _save(folder / place, files[place])
    return AddedSubject(repository.removeprefix(SUBJECT_PREFIX), found, shared, sorted(absent))


def _choose(subject: str, index: bytes | None, source: str) -> tuple[str, list[str]]:
    try:
        known = {str(each["repoName"]): list(each["dataModels"]) for each in json.loads(index or b"")["officialList"]}
    except (ValueError, KeyError, TypeError):
        raise unusable(f"{source} has no list of subjects at {_route(INDEX)}.") from None
    short = {name.removeprefix(SUBJECT_PREFIX): name for name in known}
    wanted = subject.strip().casefold().removeprefix(SUBJECT_PREFIX.casefold())
    if found := next((repository for name, repository in short.items() if name.casefold() == wanted), None):
        return found, known[found]
    if owners := [name for name in short if wanted in (str(model).casefold() for model in known[short[name]])]:
        raise unusable(f"{quoted(subject)} is a model, not a subject. It is in {listed(owners)}.")
    near = nearest(wanted, short)
    others = f"The nearest: {listed(near)}" if near else f"There are: {', '.join(short)}"
    raise unusable(f"No subject is called {quoted(subject)}. {others}.")


async def _with_references(http: httpx.AsyncClient, places: list[str]) -> tuple[dict[str, bytes], set[str]]:
    files, absent, pending = dict[str, bytes](), set[str](), set(places)
    while wanted := sorted(pending - files.keys() - absent):
        if len(files) + len(wanted) > MAX_FILES:
            raise unusable(f"The subject has more than {MAX_FILES:,} files. Nothing was written.")
        for place, content in zip(wanted, await asyncio.gather(*(_get(http, each) for each in wanted)), strict=True):
            try:
                schema = schemas.parse(content or b"", place)
            except (ValueError, RecursionError):
                absent.add(place)
                continue
            files[place] = content or b""
            addresses = (part["$ref"].partition("#")[0] for part in schemas.parts_with_ref(schema))
            pending.update(filter(None, map(schemas.place_of, addresses)))
    return files, absent


def _route(place: str) -> str:
    return place.replace("/", "/master/", 1)


async def _get(http: httpx.AsyncClient, place: str) -> bytes | None:
    """Return the content of a file, or None if the source has no such file."""
    content, address = bytearray(), f"{http.base_url}{_route(place)}"
    try:
        async with http.stream("GET", _route(place)) as response:
            if response.status_code == httpx.codes.NOT_FOUND:
                return None
            if not response.is_success:
                raise unusable(f"{address} answered {response.status_code}. Nothing was written.")
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_FILE_BYTES:
                    raise unusable(f"{address} has more than {MAX_FILE_BYTES:,} bytes. Nothing was written.")
    except (httpx.HTTPError, ssl.SSLError) as error:
        raise unusable(
            f"{address} cannot be read: {str(error) or type(error).__name__}. Nothing was written. "
            "NGSI_LD_PROXY_URL names a proxy, and NGSI_LD_CA_FILE a private CA."
        ) from None
    return bytes(content)


def _save(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise unusable(f"{path} cannot be written: {error.strerror}.") from None

"""Finding a model by its name. The folder is read on every call, so that an added subject needs no restart."""

from pathlib import Path

from anyio.to_thread import run_sync
from cachetools.func import ttl_cache

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.definitions import Attributes
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.ngsi.near_names import meant
from fiware_mcp.ngsi.wording import listed, quoted
from fiware_mcp.results import Failure, Hint, Json, Retry, invalid
from fiware_mcp.toolsets.models.model import Model
from fiware_mcp.toolsets.models.schemas import SUBJECT_PREFIX, SchemaSet, unusable

_KEPT_SECONDS = 60


def index(folder: Path) -> dict[str, str]:
    """Return the place of each model's schema in the folder, under a name such as Weather/WeatherObserved."""
    places = sorted(path.relative_to(folder).as_posix() for path in folder.glob("*/*/schema.json"))
    return {place.removeprefix(SUBJECT_PREFIX).removesuffix("/schema.json"): place for place in places}


def load(folder: Path, name: str, known: dict[str, str] | None = None) -> Model:
    """Return the model of this name, which may have its subject in front. An unknown or ambiguous name is refused."""
    known = known or index(folder)
    if len(found := _models_named(name, known)) != 1:
        raise _ambiguous(name, found) if found else _unknown(name, known)
    subject, _, own = found[0].partition("/")
    try:
        return Model.of(own, subject, SchemaSet.read(folder, known[found[0]]), frozenset(map(local_name, known)))
    except (AttributeError, TypeError) as error:
        raise unusable(f"{known[found[0]]} in NGSI_LD_MODELS is no valid JSON Schema: {error}.") from None


async def load_for_checking(broker: BrokerSession, folder: Path | None, name: str) -> Model:
    """Return the model that a caller has named, and add a hint on what it cannot check."""
    if folder is None:
        raise invalid("This server has no Smart Data Models. The operator can name a folder of them in NGSI_LD_MODELS.")
    model = await run_sync(load, folder, name)
    if unresolved := model.documents.unresolved:
        message = f"{model.name} refers to {listed(unresolved, 3)}, which the folder does not have."
        broker.hint("model_incomplete", f"{message} What is defined there is not checked.")
    return model


async def describe_model_of(broker: BrokerSession, folder: Path, entity_type: str) -> Json | None:
    """Return what the model of a type says, or None. A model that cannot be used gives only a hint here."""
    known = await run_sync(index, folder)
    named = _models_of(entity_type, known)
    if len(named) > 1:
        broker.hint("model_unavailable", f"No descriptions are shown, since several models fit: {listed(named)}.")
    try:
        return (await run_sync(load, folder, named[0], known)).as_json() if len(named) == 1 else None
    except Failure as failure:
        broker.hint("model_unavailable", f"No descriptions are shown. {failure.message}")
        return None


class ModelDefaults:
    """Gives the descriptions and ranges that a type's model has for its attributes. They are kept for a minute."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._index = folder, ttl_cache(1, _KEPT_SECONDS)(lambda: index(folder))
        self._of_type = ttl_cache(2_000, _KEPT_SECONDS)(self._read)

    def __call__(self, entity_type: str) -> Attributes:
        return self._of_type(entity_type)

    def _read(self, entity_type: str) -> Attributes:
        named = _models_of(entity_type, known := self._index())
        try:
            attributes = load(self._folder, named[0], known).attributes if len(named) == 1 else {}
        except Failure:  # get_attributes says why.
            return {}
        return {name: each.as_definition() for name, each in attributes.items()}


def _models_of(entity_type: str, known: dict[str, str]) -> list[str]:
    found = _models_named(local_name(entity_type), known)
    # The programme's IRI of a type ends in its subject and its name.
    return [name for name in found if entity_type.endswith(SUBJECT_PREFIX + name)] or found


def _models_named(name: str, known: dict[str, str]) -> list[str]:
    wanted = name.strip().rpartition(SUBJECT_PREFIX)[2]
    return [each for each in known if wanted in (each, local_name(each))]


def _ambiguous(name: str, found: list[str]) -> Failure:
    hints = (Hint("choose_model", f"This takes {each}.", Retry({"model": each, "confirm": None})) for each in found)
    return invalid(f"Several subjects have a model called {quoted(name)}: {listed(found)}.", *hints)


def _unknown(name: str, known: dict[str, str]) -> Failure:
    message = (
        f"No model is called {quoted(name)}. There are: {listed(known, 40) or 'none'}. The operator can get more "
        "with: fiware-mcp models add SUBJECT"
    )
    if near := meant(name, known):
        return invalid(
            message, Hint("choose_model", f"{near} is the nearest.", Retry({"model": near, "confirm": None}))
        )
    return invalid(message)

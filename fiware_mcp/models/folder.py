"""Finding a model by its name. The folder is read on every call, so that an added subject needs no restart."""

from pathlib import Path

from anyio.to_thread import run_sync

from fiware_mcp.analysis.diagnosis.names import meant
from fiware_mcp.analysis.wording import listed, quoted
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.models.documents import SUBJECT_PREFIX, Documents, unusable
from fiware_mcp.models.model import Model
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Failure, Hint, Json, Retry, invalid


def index(folder: Path) -> dict[str, str]:
    """The place of each model's schema, under a name such as Weather/WeatherObserved."""
    places = sorted(path.relative_to(folder).as_posix() for path in folder.glob("*/*/schema.json"))
    return {place.removeprefix(SUBJECT_PREFIX).removesuffix("/schema.json"): place for place in places}


def load(folder: Path, name: str) -> Model:
    """`name` is a model's own, or has its subject in front."""
    known = index(folder)
    if len(found := _called(name, known)) != 1:
        raise _ambiguous(name, found) if found else _unknown(name, known)
    subject, _, own = found[0].partition("/")
    try:
        return Model.of(own, subject, Documents.read(folder, known[found[0]]), frozenset(map(local_name, known)))
    except (AttributeError, TypeError) as error:
        raise unusable(f"{known[found[0]]} in NGSI_LD_MODELS is no valid JSON Schema: {error}.") from None


async def for_checking(broker: Broker, folder: Path | None, name: str) -> Model:
    """The model that a caller has named, with a hint on what it cannot check."""
    if folder is None:
        raise invalid("This server has no Smart Data Models. The operator can name a folder of them in NGSI_LD_MODELS.")
    model = await run_sync(load, folder, name)
    if unresolved := model.documents.unresolved:
        message = f"{model.name} refers to {listed(unresolved, 3)}, which the folder does not have."
        broker.hint("model_incomplete", f"{message} What is defined there is not checked.")
    return model


async def describing(broker: Broker, folder: Path, entity_type: str) -> Json | None:
    """What the model of a type says, if there is one. A model that cannot be used is only worth a hint here."""
    found = _called(local_name(entity_type), await run_sync(index, folder))
    # The programme's IRI of a type ends in its subject and its name.
    named = [name for name in found if entity_type.endswith(SUBJECT_PREFIX + name)] or found
    if len(named) > 1:
        broker.hint("model_unavailable", f"No descriptions are shown, since several models fit: {listed(named)}.")
    try:
        return (await run_sync(load, folder, named[0])).as_json() if len(named) == 1 else None
    except Failure as failure:
        broker.hint("model_unavailable", f"No descriptions are shown. {failure.message}")
        return None


def _called(name: str, known: dict[str, str]) -> list[str]:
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

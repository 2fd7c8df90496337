"""The `models` commands, which fill and list the folder of Smart Data Models."""

from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from fiware_mcp.cli.terminal import CommandError, print_json, show, text, wants_json
from fiware_mcp.config import load_settings
from fiware_mcp.config.fields import PlainUrl
from fiware_mcp.results import Failure
from fiware_mcp.toolsets.models.catalogue import index
from fiware_mcp.toolsets.models.download import add_subject


async def add(subject: str, folder: Path | None, source: str, as_json: bool) -> bool:
    """Download a subject's models into the folder, print what came, and return whether no file was missing."""
    # The folder may not exist yet.
    network = load_settings(models=None)
    try:
        source = TypeAdapter(PlainUrl).validate_python(source)
        added = await add_subject(_required_folder(folder), subject, source, network)
    except ValidationError:
        raise CommandError("--from must be an http or https address, with no credential or query.") from None
    except Failure as failure:
        raise CommandError(failure.message) from None
    if wants_json(as_json):
        print_json(asdict(added))
    else:
        show(text(f"Added {added.subject} to {folder}: {', '.join(added.models)}."))
        if added.absent:
            show(text(f"Missing at the source, or no JSON: {', '.join(added.absent)}.", "yellow"))
    return not added.absent


def show_models(folder: Path | None, as_json: bool) -> None:
    """Print the names of the Smart Data Models in the folder."""
    names = list(index(_required_folder(folder)))
    if wants_json(as_json):
        print_json(names)
    else:
        show(*map(text, names or [f"{folder} has no models. Get some with: fiware-mcp models add SUBJECT"]))


def _required_folder(folder: Path | None) -> Path:
    if folder is None:
        raise CommandError("Name the folder of models in NGSI_LD_MODELS, or with --folder.")
    return folder

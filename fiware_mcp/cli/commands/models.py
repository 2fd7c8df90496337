"""The `models` commands, which fill and list the folder of Smart Data Models."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from pydantic import TypeAdapter, ValidationError

from fiware_mcp.cli.app import AsJson, app, command
from fiware_mcp.cli.constants import COMMANDS
from fiware_mcp.cli.terminal import CommandError, print_json, show, text, wants_json
from fiware_mcp.config import load_settings
from fiware_mcp.config.fields import PlainUrl
from fiware_mcp.results import Failure
from fiware_mcp.toolsets.models.catalogue import index
from fiware_mcp.toolsets.models.download import add_subject

_SOURCE = "https://raw.githubusercontent.com/smart-data-models"
_models = typer.Typer(rich_markup_mode=None)
app.add_typer(_models, name="models", help=COMMANDS["models"])
ModelsFolder = Annotated[
    Path | None, typer.Option("--folder", metavar="DIR", envvar="NGSI_LD_MODELS", help="The folder of models.")
]


@command("add", "Download a subject, such as Weather, with the schemas that it refers to.", _models)
async def add(
    subject: Annotated[str, typer.Argument(metavar="SUBJECT")],
    folder: ModelsFolder = None,
    source: Annotated[str, typer.Option("--from", metavar="URL", help="Serves REPOSITORY/master/PATH.")] = _SOURCE,
    as_json: AsJson = False,
) -> bool:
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


@command("list", "List the models in the folder.", _models)
def show_models(folder: ModelsFolder = None, as_json: AsJson = False) -> None:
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

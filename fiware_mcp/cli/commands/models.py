"""The `models` commands, which fill and list the folder of Smart Data Models."""

from dataclasses import asdict
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from fiware_mcp.cli.terminal import CommandError, print_json, show, text, wants_json
from fiware_mcp.config.fields import PlainUrl
from fiware_mcp.models.download import add_subject
from fiware_mcp.models.folder import index
from fiware_mcp.results import Failure


async def add(subject: str, folder: Path | None, source: str, as_json: bool) -> bool:
    try:
        added = await add_subject(_given(folder), subject, TypeAdapter(PlainUrl).validate_python(source))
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
    names = list(index(_given(folder)))
    if wants_json(as_json):
        print_json(names)
    else:
        show(*map(text, names or [f"{folder} has no models. Get some with: fiware-mcp models add SUBJECT"]))


def _given(folder: Path | None) -> Path:
    if folder is None:
        raise CommandError("Name the folder of models in NGSI_LD_MODELS, or with --folder.")
    return folder

"""An import that follows a Smart Data Model: it takes kinds and units from it, proposes names, and is checked."""

from collections.abc import Iterator
from dataclasses import replace

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import type_iri
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, RELATIONSHIP_KINDS, as_list, is_uri, types_of
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, core_context, is_core_context, local_name
from fiware_mcp.ngsi.wording import counted, listed
from fiware_mcp.ngsi.writing import forms
from fiware_mcp.results import Failure, Hint, Json, invalid, shorten
from fiware_mcp.toolsets.analysis.findings import Finding
from fiware_mcp.toolsets.analysis.model_checks import Departures
from fiware_mcp.toolsets.importing import rows
from fiware_mcp.toolsets.importing.columns import headings, targets
from fiware_mcp.toolsets.importing.columns.survey import OnRow, Survey, number_of
from fiware_mcp.toolsets.importing.columns.targets import ColumnTarget
from fiware_mcp.toolsets.importing.entity_reader import FileEntities, read_entities
from fiware_mcp.toolsets.importing.options import ImportOptions, retry
from fiware_mcp.toolsets.models.faults import KINDS, ValueValidator
from fiware_mcp.toolsets.models.model import Model, named_after
from fiware_mcp.toolsets.workdir import cells, flat

# A schema allows other attributes than its own, and says nothing of kinds, so these do not stop an import.
_TOLERATED = ("unknown_name", "wrong_kind")
_EXAMPLES = 3
_UNFOUND = "the default vocabulary, where programs that use the model's context do not find them"


def read_modelled(model: Model, survey: Survey, given: ImportOptions, on_row: OnRow) -> FileEntities:
    """Return a file's entities, read with the model's kinds and units. Any that its schema refuses stop the import."""
    options = _options_with_model(survey, given, model)
    try:
        contents = read_entities(survey, options, on_row)
    except Failure as failure:
        failure.result.hints[:0] = _rename_hints(survey, given, model)[:1]
        raise
    read = contents.layout.targets
    proposals = [*_rename_hints(survey, given, model, read), *_relationship_hints(read, given, model, survey)]
    findings, bad, others = _check(contents, model, options, on_row)
    misspelled = survey.is_table and any(hint.kind == "model_columns" for hint in proposals)
    if bad or misspelled:
        ways_out = [
            *proposals,
            *contents.hints,
            *rows.skip_rows_hints(list(map(number_of, bad)), len(contents.entities), given),
            _without_model_hint(options, given),
        ]
        raise _refusal(model, findings, bad, len(contents.entities), ways_out)
    notes = [Hint("model_mismatch", _sentence(finding)) for finding in findings.values()]
    if others:
        notes.append(Hint("other_types", f"{counted(others)} of other types than {model.name} went unchecked."))
    return replace(contents, hints=[*contents.hints, *notes, *proposals])


async def check_context(broker: BrokerSession, model: Model) -> None:
    """Refuse an import that passes over the model's context, and add a hint if no allowed context is known to be it.

    The server downloads no context, so it knows the model's by the subject in its URL, or by a stored entity.
    """
    own = [url for url in broker.settings.contexts if model.subject.casefold() in url.casefold()]
    if broker.context_url in own:
        return
    if own and not broker.context_url:
        raise invalid(
            f"Without a context, the names of {model.name} would go into {_UNFOUND}. "
            f"Give context_url; {core_context()} is that vocabulary.",
            *(Hint("model_context", f"This writes under {url}.", retry(context_url=url)) for url in own[:3]),
        )
    has_context = broker.context_url and not is_core_context(broker.context_url)
    iri = await type_iri(broker, model.name) if has_context else DEFAULT_VOCABULARY
    if iri is None or iri.startswith(DEFAULT_VOCABULARY):
        cause = f"Unless {broker.context_url} defines them, the" if iri is None else "The"
        published = (
            f"https://raw.githubusercontent.com/smart-data-models/dataModel.{model.subject}/master/context.jsonld"
        )
        remedy = f"Give context_url={own[0]}." if own else f"The operator can add {published} to NGSI_LD_CONTEXT_URLS."
        message = f"{cause} names of {model.name} go into {_UNFOUND}."
        broker.hint("model_context", f"{message} {remedy}")


def _options_with_model(survey: Survey, options: ImportOptions, model: Model) -> ImportOptions:
    """Return the caller's options with what the model adds. What is NGSI-LD already stays as it is."""
    if survey.is_table and survey.is_verbatim:
        return options
    fields = _targets(survey, options)
    known = {heading: target for heading, target in fields.items() if model.attribute(target.field)}
    normalized, keyed = _attribute_and_key_columns(survey, known, model)
    with_unit = {target.attribute for target in fields.values() if flat.split(target.field)[1] == "unitCode"}
    columns, text_columns = dict(options.columns), list(options.text_columns)
    for heading, target in known.items():
        attribute = model.attribute(target.field)
        if attribute and "value" in attribute.members and _is_bare_object(survey, heading):
            columns[heading] = f"{target.field}.value"
        if not attribute or heading in normalized:
            continue
        types = attribute.members.get(target.path[0]) if len(target.path) == 1 else attribute.types
        if _is_link(target, model):
            if heading not in keyed:
                columns[heading] = f"{target.field}.object"
            elif linked := model.target_type(target.field):
                columns[heading] = f"{target.field} -> {linked}"
            elif survey.is_table and _may_be_text(survey, heading, attribute.is_date):
                text_columns.append(heading)
        elif attribute.unit and types and types <= {"number", "integer"}:
            if not (target.unit or target.path or target.field in with_unit):
                columns[heading] = str(replace(target, unit=attribute.unit))
        elif survey.is_table and types == frozenset({"string"}) and _may_be_text(survey, heading, attribute.is_date):
            text_columns.append(heading)
    has_type = options.type or any(target.field == "type" for target in fields.values())
    return replace(options, type=options.type if has_type else model.name, columns=columns, text_columns=text_columns)


def _targets(survey: Survey, options: ImportOptions) -> dict[str, ColumnTarget]:
    return {name: targets.of_column(name, headings.field_of(name, options), options) for name in survey.columns}


def _is_bare_object(survey: Survey, heading: str) -> bool:
    """Return whether a column holds plain objects, whose member `value` would be taken for the concise form."""
    first = survey.columns[heading].first("structure")
    held = first and (cells.read(first.value) if survey.is_table else first.value)
    return isinstance(held, dict) and not forms.declared_kind(held) and not isinstance(held.get("value"), dict)


def _may_be_text(survey: Survey, heading: str, is_date: bool) -> bool:
    """Return whether a column can stay text. Dates have to be converted, and an array has to be read as JSON."""
    seen = survey.columns[heading]
    return not (is_date or seen.mostly("date") or seen.first("structure"))


def _attribute_and_key_columns(
    survey: Survey, known: dict[str, ColumnTarget], model: Model
) -> tuple[set[str], set[str]]:
    """Return the columns that hold whole attributes, and the Relationships that hold something other than URIs."""
    links = {name for name, target in known.items() if _is_link(target, model)}
    watched = links | {name for name in known if survey.columns[name].first("structure")}
    normalized, keyed = set[str](), set[str]()
    for record in survey.records if watched else ():
        for heading in watched.intersection(record.values):
            value = cells.read(record.values[heading]) if survey.is_table else record.values[heading]
            if forms.is_instance(value) or forms.is_dataset(value) or (value and forms.is_instance_list(value)):
                normalized.add(heading)
            elif heading in links and (value == [] or not all(map(is_uri, as_list(value)))):
                keyed.add(heading)
    return normalized, keyed


def _is_link(target: ColumnTarget, model: Model) -> bool:
    attribute = model.attribute(target.field)
    return bool(attribute and attribute.kind in RELATIONSHIP_KINDS and not target.path)


def _rename_hints(
    survey: Survey, options: ImportOptions, model: Model, read: dict[str, ColumnTarget] | None = None
) -> list[Hint]:
    """Return retries that give columns the model's names: first where only the spelling differs, then near ones.

    `read` is what each column was read as, which tells the columns that were found to be a position.
    """
    read = read or _targets(survey, options)
    taken = {(target.attribute, *target.path) for target in read.values()}
    address = model.attributes["address"].members if "address" in model.attributes else ()
    spelled: dict[str, tuple[str, ...]] = {_spelling_key(member): ("address", member) for member in address}
    spelled |= {_spelling_key(name): (name,) for name in model.attributes}
    sure, likely = dict[str, str](), dict[str, str]()
    for heading, target in read.items():
        if heading in options.columns or _needs_no_renaming(target, model):
            continue
        meant = target if headings.is_legal(target.field) else targets.legal_target(heading, ())
        exact, near = spelled.get(_spelling_key(meant.attribute)), model.nearest(meant.attribute)
        path = exact or ((near,) if near and near != "location" else None)
        if path and (*path, *meant.path) not in taken - {(target.attribute, *target.path)}:
            field = path[0] + meant.field.removeprefix(meant.attribute)
            (sure if exact else likely)[heading] = str(replace(meant, field=field, path=(*path[1:], *meant.path)))
            if field == path[0]:
                taken.add((*path, *meant.path))
    hints = [Hint("model_columns", f"{model.name} spells {_pairs(sure)}.", options.renaming(sure))] if sure else []
    if likely:
        message = f"The nearest names in {model.name} are {_pairs(likely)}. Check that they mean the same."
        hints.append(Hint("nearest_columns", message, options.renaming(sure | likely)))
    return hints


def _needs_no_renaming(target: ColumnTarget, model: Model) -> bool:
    is_position = target.field.lower() in flat.COORDINATES or "," in target.field
    return not target.field or is_position or target.field in ENTITY_MEMBERS or bool(model.attribute(target.attribute))


def _spelling_key(name: str) -> str:
    return "".join(headings.words(name))


def _pairs(columns: dict[str, str]) -> str:
    return headings.listing(f"{heading!r} as {target}" for heading, target in columns.items())


def _relationship_hints(
    read: dict[str, ColumnTarget], options: ImportOptions, model: Model, survey: Survey
) -> Iterator[Hint]:
    """Yield a retry for each column of keys whose entities' type the model does not give."""
    for heading, target in read.items():
        if _is_link(target, model) and not survey.columns[heading].first("structure"):
            linked = f"{target.field} -> {named_after(target.field)}"
            message = f"{shorten(heading)!r} holds keys, not URIs. {linked} links them; correct the type if need be."
            yield Hint("model_relationship", message, options.renaming({heading: linked}))


def _check(
    contents: FileEntities, model: Model, options: ImportOptions, on_row: OnRow
) -> tuple[dict[str, Finding], list[str], int]:
    """Return the findings, the places of the entities that the schema refuses, and how many have another type."""
    judge, bad, others = ValueValidator(model), [], 0
    found = {kind: Departures(kind, _EXAMPLES, judge) for kind in KINDS}
    for count, (place, entity) in enumerate(contents.entities, 1):
        on_row(count)
        if not options.type and model.name not in map(local_name, types_of(entity)):
            others += 1
            continue
        for check in found.values():
            check.add(entity)
        if any(fault.kind not in _TOLERATED for fault in judge.faults(entity)):
            bad.append(place)
    if others == len(contents.entities):
        message = f"The file has the types {listed(contents.types)}, and no {model.name}."
        raise invalid(f"{message} Name another model, or give type to check that type against this one.")
    return {kind: finding for kind, check in found.items() if (finding := check.finding()).count}, bad, others


def _sentence(finding: Finding) -> str:
    def one(each: Json) -> str:
        nearest = f" (nearest: {each['nearest']})" if "nearest" in each else ""
        return f"{each['attribute']} {each['problem']}{nearest}"

    return f"{finding.message} {shorten('; '.join(map(one, finding.details['affected'])), 600)}."


def _refusal(model: Model, findings: dict[str, Finding], bad: list[str], total: int, ways_out: list[Hint]) -> Failure:
    data = [
        {"kind": kind, "count": each.count, "message": each.message, **each.details, "examples": each.cases}
        for kind, each in findings.items()
    ]
    cause = (
        f"{len(bad):,} of {total:,} rows do not fit {model.name}, first {bad[0]}."
        if bad
        else f"{model.name} spells some columns otherwise."
    )
    grave = [each for kind, each in findings.items() if kind not in _TOLERATED]
    message = " ".join([cause, *map(_sentence, grave[:1]), "Nothing was written."])
    return Failure("validation", message, "bad_request", data={"findings": data}, hints=ways_out)


def _without_model_hint(options: ImportOptions, given: ImportOptions) -> Hint:
    added = {name: getattr(options, name) for name in ("type", "columns", "text_columns")}
    changed = {name: value for name, value in added.items() if value and value != getattr(given, name)}
    message = "This imports the file as it is, with the model's kinds and units but without its checks."
    return Hint("without_model", message, retry(model=None, **changed))

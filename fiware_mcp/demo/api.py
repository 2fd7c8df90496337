"""The requests that our tools make, answered from a DemoStore. Any other gets 501."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote, unquote

import httpx

from fiware_mcp import __version__
from fiware_mcp.config import API_ROOT
from fiware_mcp.demo.names import DemoContext, Problem
from fiware_mcp.demo.store import DemoStore, without_system_times
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, as_list, attributes, instances, types_of
from fiware_mcp.ngsi.names import core_context
from fiware_mcp.ngsi.q.syntax import Term, map_terms
from fiware_mcp.ngsi.q.vocabulary import texts_in, with_terms
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Failure, Json

_CORE_CONTEXT = core_context("1.8")
_NEVER = datetime.min.replace(tzinfo=UTC)
_FILTERS = ("idPattern", "q", "georel", "geometry", "geoproperty", "scopeQ")
# A parameter that was ignored would give a wrong answer, so any other gets 501 too.
_PARAMETERS = {*_FILTERS, "type", "id", "coordinates", "attrs", "pick", "local", "expandValues", "limit", "offset"}
_PARAMETERS |= {"count", "options", "details", "datasetId", "deleteAll"}
_PARAMETERS |= {"timerel", "timeAt", "endTimeAt", "timeproperty", "lastN"}
_OPTIONS = {"sysAttrs", "update", "replace"}


def transport(store: DemoStore, contexts: Mapping[str, Json] | None = None) -> httpx.MockTransport:
    """Return an httpx transport that answers NGSI-LD requests from a store, as a broker would.

    `contexts` holds, by URL, the context documents that requests may name.
    """

    def answer(request: httpx.Request) -> httpx.Response:
        try:
            return _Exchange(store, contexts or {}, request).answer()
        except Failure as failure:
            problem = Problem(400, "BadRequestData", str(failure))
        except Problem as raised:
            problem = raised
        return httpx.Response(problem.status, json=problem.body)

    return httpx.MockTransport(answer)


class _Exchange:
    """One request to the demo's broker, with its context."""

    def __init__(self, store: DemoStore, contexts: Mapping[str, Json], request: httpx.Request) -> None:
        self.store, self.contexts, self.request, self.params = store, contexts, request, request.url.params
        self.link = next(iter(re.findall("<(.*?)>", request.headers.get("link", ""))), None)
        self.names = DemoContext(self.link, contexts)
        self.body: Any = json.loads(request.content) if request.content else None

    def answer(self) -> httpx.Response:
        """Carry out the request on the store and return the response, or raise a `Problem`."""
        path = self.request.url.raw_path.decode().partition("?")[0]
        if unknown := sorted({*self.params} - _PARAMETERS | {*self._listed("options")} - _OPTIONS):
            raise Problem(501, "OperationNotSupported", f"The demo does not take {unknown[0]}")
        match self.request.method, *map(unquote, path.removeprefix(API_ROOT).split("/")[1:]):
            case "GET", "version":
                return httpx.Response(200, json={"demo": f"fiware-mcp {__version__}"})
            case "GET", "types":
                return self._reply(self._type_list())
            case "GET", "types", name:
                return self._reply(self._type_info(self.names.stored(name)))
            case "GET", "subscriptions" | "csourceRegistrations":
                return self._page([])
            case "GET", "entities":
                return self._page([self._as_requested(entity) for entity in self._matches(self.store.entities)])
            case "GET", "entities", entity_id:
                return self._reply(self._as_requested(self._require_attrs(self.store.get(entity_id))))
            case "GET", "temporal", "entities":
                within = (self._within_period(each) for each in self._matches(self.store.history))
                return self._page([shown for shown in map(self._as_requested, within) if any(attributes(shown))])
            case "GET", "temporal", "entities", entity_id:
                past = self._require_attrs(self.store.get(entity_id, temporal=True))
                return self._reply(self._as_requested(self._within_period(past)))
            case "POST", "entityOperations", "create" | "upsert" | "update" | "merge" | "delete" as operation:
                return self._batch(operation)
            case "POST", "entities":
                self.store.create(self._expanded(self.body))
                return httpx.Response(
                    201, headers={"location": f"{API_ROOT}/entities/{quote(self.body['id'], safe=':')}"}
                )
            case "POST", "temporal", "entities":
                if "type" not in self.body:
                    raise Problem(400, "BadRequestData", "A temporal entity needs a type")
                self.store.record(self._expanded(self.body))
                return httpx.Response(201)
            case "POST" | "PATCH", "entities", entity_id, "attrs":
                self.store.update(entity_id, self._expanded(self.body))
            case "PATCH", "entities", entity_id, "attrs", name if self.names.stored(name) in self.store.get(entity_id):
                self.store.update(entity_id, self._expanded({name: self.body}), merge=True)
            case "PATCH", "entities", entity_id:
                self.store.update(entity_id, self._expanded(self.body), merge=True)
            case "PUT", "entities", entity_id:
                self.store.replace(entity_id, self._expanded(self.body))
            case "DELETE", "entities", entity_id:
                self.store.delete(entity_id)
            case "DELETE", "entities", entity_id, "attrs", name:
                every = self.params.get("deleteAll") == "true"
                self.store.delete_attribute(
                    entity_id, self.names.stored(name), self.params.get("datasetId"), every=every
                )
            case "DELETE", "temporal", "entities", entity_id, "attrs", name, instance_id:
                self.store.delete_reading(entity_id, self.names.stored(name), instance_id)
            case "DELETE", "temporal", "entities", entity_id:
                self.store.history.pop(entity_id, None)
            case _:
                raise Problem(501, "OperationNotSupported", f"The demo does not serve {self.request.method} {path}")
        return httpx.Response(204)

    def _listed(self, parameter: str) -> list[str]:
        return self.params[parameter].split(",") if parameter in self.params else []

    def _expanded(self, entity: Json) -> Json:
        return (DemoContext(entity["@context"], self.contexts) if "@context" in entity else self.names).expand(entity)

    def _reply(self, data: Any, headers: dict[str, str] | None = None) -> httpx.Response:
        if self.request.headers.get("accept") != "application/ld+json":
            return httpx.Response(200, json=data, headers=headers)
        context = {"@context": [self.link, _CORE_CONTEXT] if self.link else _CORE_CONTEXT}
        data = [item | context for item in data] if isinstance(data, list) else data | context
        return httpx.Response(200, json=data, headers={"content-type": "application/ld+json", **(headers or {})})

    def _page(self, found: list[Json]) -> httpx.Response:
        offset, limit = int(self.params.get("offset", 0)), int(self.params.get("limit", 20))
        counted = {"ngsild-results-count": str(len(found))} if self.params.get("count") == "true" else None
        return self._reply(found[offset : offset + limit], counted)

    def _matches(self, entities: dict[str, Json]) -> list[Json]:
        coordinates = json.loads(self.params.get("coordinates", "null"))
        filters: Json = {name: self.params.get(name) for name in ("type", *_FILTERS)}
        wanted = Selection(id=self._listed("id") or None, coordinates=coordinates, **filters).parse()
        types = [{*map(self.names.stored, names)} for names in wanted.types] or [set()]
        attrs = {*map(self.names.stored, self._listed("attrs"))}
        test = replace(wanted, types=(), q=wanted.q and map_terms(wanted.q, self._with_shown_terms)).compile()
        return [
            entity
            for _, entity in sorted(entities.items())
            if any(names <= {*types_of(entity)} for names in types)
            and (not attrs or attrs & entity.keys())
            and test(self.names.compact(entity))
        ]

    def _with_shown_terms(self, term: Term) -> Term:
        return with_terms(term, {text: (self.names.shown(self.names.stored(text)),) for text in texts_in(term)})

    def _require_attrs(self, entity: Json) -> Json:
        if "attrs" in self.params and not any(self.names.stored(name) in entity for name in self._listed("attrs")):
            raise Problem(404, "ResourceNotFound", f"{entity['id']} has none of those attributes")
        return entity

    def _as_requested(self, entity: Json) -> Json:
        if kept := {*map(self.names.stored, self._listed("attrs") + self._listed("pick"))}:
            entity = {name: member for name, member in entity.items() if name in kept or name in ENTITY_MEMBERS}
        return self.names.compact(entity if "sysAttrs" in self._listed("options") else without_system_times(entity))

    def _within_period(self, temporal: Json) -> Json:
        """Return the readings in the requested period, which includes its start and not its end (clause 4.11).

        `lastN` counts for each datasetId.
        """
        at, end = (times.parse_datetime(self.params.get(name)) for name in ("timeAt", "endTimeAt"))
        start, end = (None, at) if self.params.get("timerel") == "before" else (at, end)
        clock, last = self.params.get("timeproperty", "observedAt"), int(self.params.get("lastN", 0))
        kept: Json = {name: temporal[name] for name in ("id", "type", "deletedAt") if name in temporal}
        for name, series in attributes(temporal):
            datasets: dict[str | None, list[Json]] = {}
            timed = [(times.parse_datetime(instance.get(clock)) or _NEVER, instance) for instance in series]
            for moment, instance in sorted(timed, key=lambda pair: pair[0]):
                if not at or (moment != _NEVER and (not start or start <= moment) and (not end or moment < end)):
                    datasets.setdefault(instance.get("datasetId"), []).append(instance)
            if datasets:
                kept[name] = [instance for dataset in datasets.values() for instance in dataset[-last:]]
        return kept

    def _type_list(self) -> Any:
        stored = sorted({name for entity in self.store.entities.values() for name in types_of(entity)})
        if self.params.get("details") != "true":
            names = [*map(self.names.shown, stored)]
            return {"id": "urn:ngsi-ld:EntityTypeList:demo", "type": "EntityTypeList", "typeList": names}
        return [
            {"id": info["id"], "type": "EntityType", "typeName": info["typeName"]}
            | {"attributeNames": [details["attributeName"] for details in info["attributeDetails"]]}
            for info in map(self._type_info, stored)
        ]

    def _type_info(self, name: str) -> Json:
        found = [entity for entity in self.store.entities.values() if name in types_of(entity)]
        if not found:
            raise Problem(404, "ResourceNotFound", f"No entity has the type {name}")
        kinds: dict[str, set[str]] = {}
        for attribute, member in (pair for entity in found for pair in attributes(entity)):
            kinds.setdefault(attribute, set()).update(
                instance.get("type", "Property") for instance in instances(member)
            )
        details = [
            {
                "id": self.names.iri(each),
                "type": "Attribute",
                "attributeName": self.names.shown(each),
                "attributeTypes": sorted(kinds[each]),
            }
            for each in kinds
        ]
        info = {"id": self.names.iri(name), "type": "EntityTypeInfo", "typeName": self.names.shown(name)}
        return info | {"entityCount": len(found), "attributeDetails": details}

    def _batch(self, operation: str) -> httpx.Response:
        done, created, errors = [], [], []
        for item in as_list(self.body):
            entity_id = item if operation == "delete" else item["id"]
            try:
                if operation == "delete":
                    self.store.delete(entity_id)
                elif operation == "create" or (operation == "upsert" and entity_id not in self.store.entities):
                    self.store.create(self._expanded(item))
                    created.append(entity_id)
                elif operation == "upsert" and "update" not in self._listed("options"):
                    self.store.replace(entity_id, self._expanded(item))
                else:
                    self.store.update(entity_id, self._expanded(item), merge=operation == "merge")
                done.append(entity_id)
            except Problem as problem:
                errors.append({"entityId": entity_id, "error": problem.body | {"status": problem.status}})
        if errors:
            return httpx.Response(207, json={"success": done, "errors": errors})
        return httpx.Response(201, json=created) if created else httpx.Response(204)

"""What the hand-written layer relies on in the committed client."""

import importlib
import inspect
import json
import pkgutil

import httpx
import pytest

from ngsi_ld_client import Client, api
from ngsi_ld_client.models import Document

OPERATIONS = {
    module.name.rpartition(".")[2]: importlib.import_module(module.name)
    for module in pkgutil.walk_packages(api.__path__, f"{api.__name__}.")
    if not module.ispkg
}
ENTITY = {
    "id": "urn:ngsi-ld:Pump:1",
    "type": "Pump",
    "keyValue": 3,
    "flow": {"type": "Property", "value": None, "observedAt": "2026-01-01T00:00:00.000Z"},
    "log": {"type": "JsonProperty", "json": [{"a": 1, "b": 2}]},
}
BATCH_WRITES = {"create_batch", "upsert_batch", "update_batch", "merge_batch"}


def parameters(name):
    return inspect.signature(OPERATIONS[name].sync_detailed).parameters


def body_for(name):
    """The body argument of an operation, and the JSON that it stands for."""
    if name == "delete_batch":
        return [ENTITY["id"]], [ENTITY["id"]]
    if name in BATCH_WRITES:
        return [Document.from_dict(ENTITY)], [ENTITY]
    return Document.from_dict(ENTITY), ENTITY


def call(name, status=204, content=b"", segment="x", **arguments):
    """Call an operation with its required arguments filled in; return the request sent and the result."""
    requests = []

    def answer(request):
        requests.append(request)
        return httpx.Response(status, content=content)

    for key, parameter in parameters(name).items():
        if parameter.default is parameter.empty and key != "client":
            arguments[key] = body_for(name)[0] if key == "body" else segment
    with httpx.Client(base_url="http://broker.test", transport=httpx.MockTransport(answer)) as http:
        result = OPERATIONS[name].sync_detailed(client=Client(base_url="").set_httpx_client(http), **arguments)
    return requests[0], result


def test_all_53_operations_are_there():
    assert len(OPERATIONS) == 53


def test_no_parameter_is_sent_by_default():
    for name in OPERATIONS:
        request, _ = call(name)
        assert request.url.query == b"", name
        assert not {"link", "ngsild-tenant", "via"} & set(request.headers), name


def test_every_operation_outside_the_context_api_sends_a_link_header():
    link = '<https://example.org/context.jsonld>; rel="http://www.w3.org/ns/json-ld#context"'
    for name in OPERATIONS.keys() - {"create_context", "list_contexts", "retrieve_context", "delete_context"}:
        assert call(name, link=link)[0].headers["Link"] == link, name


def test_path_parameters_are_percent_encoded():
    for name in OPERATIONS:
        segments = sum(p.kind is p.POSITIONAL_OR_KEYWORD for p in parameters(name).values())
        request, _ = call(name, segment="http://a/b#c?d %é")
        assert request.url.raw_path.count(b"/http%3A%2F%2Fa%2Fb%23c%3Fd%20%25%C3%A9") == segments, name


def test_bodies_are_required_and_sent_intact():
    for name in OPERATIONS:
        request, _ = call(name)
        if request.method in ("POST", "PUT", "PATCH"):
            assert json.loads(request.content) == body_for(name)[1], name
            assert request.headers["Content-Type"] == "application/json", name


@pytest.mark.parametrize("status", [200, 201, 207, 400, 404, 409, 422, 501, 504])
def test_replies_are_not_parsed(status):
    for name in OPERATIONS:
        _, result = call(name, status, b"<html>")
        assert (result.status_code, result.content, result.parsed) == (status, b"<html>", None), name


def test_offset_goes_wherever_limit_does():
    for name in OPERATIONS:
        assert ("limit" in parameters(name)) == ("offset" in parameters(name)), name


@pytest.mark.parametrize(
    ("name", "argument", "value", "sent_as", "sent"),
    [
        ("query_entity", "entity_map", True, "entityMap", ["true"]),
        ("query_entity", "offset", 0, "offset", ["0"]),
        ("query_entity", "coordinates", "[[1,2],[3,4]]", "coordinates", ["[[1,2],[3,4]]"]),
        ("query_entity", "georel", "near;maxDistance==5", "georel", ["near;maxDistance==5"]),
        ("query_entity", "geoproperty", "fence", "geoproperty", ["fence"]),
        ("query_entity", "expand_values", "a,b", "expandValues", ["a,b"]),
        ("query_entity", "json_keys", "a,b", "jsonKeys", ["a,b"]),
        ("query_entity", "dataset_id", ["urn:a", "@none"], "datasetId", ["urn:a", "@none"]),
        ("query_batch", "options", ["keyValues", "sysAttrs"], "options", ["keyValues", "sysAttrs"]),
        ("merge_entity", "observed_at", "2026-01-01T00:00:00Z", "observedAt", ["2026-01-01T00:00:00Z"]),
        ("query_temporal", "time_at", "2026-01-01T00:00:00Z", "timeAt", ["2026-01-01T00:00:00Z"]),
        ("query_temporal", "end_time_at", "2026-01-01T00:00:00Z", "endTimeAt", ["2026-01-01T00:00:00Z"]),
        ("query_temporal", "aggr_methods", ["min", "max"], "aggrMethods", ["min", "max"]),
        ("retrieve_temporal", "options", ["temporalValues", "sysAttrs"], "options", ["temporalValues", "sysAttrs"]),
        ("temporal_query_batch", "count", True, "count", ["true"]),
        ("retrieve_entity_types", "limit", 1000, "limit", ["1000"]),
    ],
)
def test_parameter_is_sent_as_given(name, argument, value, sent_as, sent):
    request, _ = call(name, **{argument: value})
    assert request.url.params.multi_items() == [(sent_as, item) for item in sent]

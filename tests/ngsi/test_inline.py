"""Respelling an inline @context never changes what it means."""

import pytest

from fiware_mcp.ngsi.writing.terms import without_core_entries, without_imports

CORE, URL, OWN = "https://uri.etsi.org/ngsi-ld/", "https://a.example/c.jsonld", {"t": "https://a.example/t"}


@pytest.mark.parametrize(
    "entries",
    [
        {"id": "@id", "type": "@type"},
        {"ngsi-ld": CORE, "location": "ngsi-ld:location"},
        {"observedAt": {"@id": f"{CORE}observedAt", "@type": "DateTime"}},
    ],
)
def test_entries_that_repeat_the_core_context_are_left_out(entries):
    assert without_core_entries([URL, OWN | entries]) == [URL, OWN]


@pytest.mark.parametrize(
    "entries",
    [{"kind": "@type"}, {"type": "@id"}, {"ngsi-ld": "https://a.example/", "location": "ngsi-ld:location"}],
)
def test_entries_that_redefine_it_stay(entries):
    assert without_core_entries(entries) == [entries]


@pytest.mark.parametrize(
    ("context", "spelled"),
    [({"@import": URL}, [URL]), ({"@version": 1.1, "@import": URL, **OWN}, [URL, OWN]), (OWN, OWN), (None, None)],
)
def test_an_import_becomes_a_remote_context(context, spelled):
    assert without_imports(context) == spelled

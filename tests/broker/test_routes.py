"""The requests chosen for brokers and releases that the contract suite has no recording of."""

import pytest

from fiware_mcp.broker.dialects import DIALECTS
from fiware_mcp.broker.dialects.writes import STANDARD
from fiware_mcp.broker.writes import accepted, routes
from fiware_mcp.ngsi.writing.differences import differences
from fiware_mcp.results import Failure
from tests.support import prop

ROOM = {"id": "urn:a:1", "type": "Room"}


def orion(version):
    return (DIALECTS["orion-ld"].at(version) if version else DIALECTS["orion-ld"]).writes


@pytest.mark.parametrize(
    ("version", "kind"),
    [("post-v1.7.0", "VocabularyProperty"), (None, "VocabularyProperty"), ("1.12.0", "VocabProperty")],
)
def test_orion_gets_a_name_for_vocab_properties_that_it_knows(version, kind):
    vocab = {"type": "VocabProperty", "vocab": "lab"}
    (write,) = routes.to_create(orion(version), ROOM | {"a": prop({"type": "VocabProperty"}, sub=vocab)})
    assert write.body["a"] == prop({"type": "VocabProperty"}, sub=vocab | {"type": kind})


def test_an_integer_that_not_even_a_double_holds_is_refused_on_orion():
    with pytest.raises(Failure, match="cannot store the integer"):
        routes.to_create(orion("1.12.0"), ROOM | {"a": prop([2**53 + 1])})


def test_a_broker_that_is_named_standard_gets_every_sibling_and_no_batch_update():
    before, after = (ROOM | {"a": [prop(1), prop(value, datasetId="urn:d:1")]} for value in (2, 3))
    writes = routes.to_change(STANDARD, before, after, list(differences(before, after)))
    assert writes == [routes.Write("patch", {"a": after["a"]})]


@pytest.mark.parametrize("stored", [prop("urn:ngsi-ld:null"), {"type": "Property"}, "junk", prop([[1]])])
def test_what_could_not_be_put_back_is_not_overwritten(stored):
    with pytest.raises(Failure, match="could not be restored"):
        accepted.check_restorable(orion("1.12.0"), {"a": stored})

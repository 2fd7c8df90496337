"""History for a test, put in and taken out through the temporal API."""

import time
from urllib.parse import quote

_TEMPORAL = "temporal/entities"


def seed_history(store, entities):
    """Give entities the instances listed under their attributes. A broker without the API is left as it is."""
    # With -troe, Orion-LD would never answer the POST.
    if not store.active or store.http.get(f"/{_TEMPORAL}/urn:ngsi-ld:Probe:none").status_code == 501:
        return
    store.own(*(entity["id"] for entity in entities), under=_TEMPORAL)
    for entity in entities:
        response = store.http.post(f"/{_TEMPORAL}", json=entity)
        assert response.is_success, response.text


def await_history(store, entity_id, attribute, count):
    """Wait for a broker that records changes some seconds after they are made."""
    for _ in range(240 if store.active else 0):
        # Stellio lists a value without observedAt only when asked by the time of its creation.
        for by in ({}, {"timeproperty": "createdAt"}):
            response = store.http.get(f"/{_TEMPORAL}/{quote(entity_id, safe=':')}", params={"attrs": attribute, **by})
            found = response.json().get(attribute, []) if response.is_success else []
            if response.status_code == 501 or len(found if isinstance(found, list) else [found]) >= count:
                return
        time.sleep(0.25)
    assert not store.active, f"the history of {entity_id} did not appear"

"""Setting a test's data up and taking it away, with plain HTTP and none of the code under test."""

import json
from urllib.parse import quote

import httpx

from fiware_mcp.demo import api, store
from tests.contract.targets import CONTEXTS

SETUP_HEADER = "x-contract-setup"  # Keeps a request out of the cassette.


class Store:
    """One tenant of the suite's own. On replay the data is in the cassette, and this does nothing."""

    def __init__(self, target, tenant):
        self.target, self.tenant, self.owned = target, target.tenant or tenant, []
        self.active = target.mode != "replay"
        self.demo = None
        if target.mode == "demo":
            contexts = {self.context(path.stem): json.loads(path.read_bytes()) for path in CONTEXTS.glob("*.jsonld")}
            self.demo = api.transport(store.DemoStore(), contexts)
        self.headers = {**target.headers, "NGSILD-Tenant": self.tenant}
        headers = {**self.headers, SETUP_HEADER: "1"}
        self.http = self.active and httpx.Client(
            base_url=f"{target.url}/ngsi-ld/v1", headers=headers, timeout=120, trust_env=False, transport=self.demo
        )

    def transport(self):
        """The way to this store for the server under test."""
        return self.demo or httpx.AsyncHTTPTransport(verify=self.target.url.startswith("https"))

    def context(self, name):
        return f"{self.target.context_base}/{name}.jsonld"

    def own(self, *names, under="entities"):
        """Name what the test will create. It is removed now, in case a run was cut short, and afterwards."""
        paths = [f"/{under}/{quote(name, safe=':')}" for name in names]
        self.owned += paths
        self._delete(paths)

    def seed(self, entities, context=None, under="entities"):
        """Create entities, under contexts/<context>.jsonld if one is named."""
        self.own(*(entity["id"] for entity in entities), under=under)
        for entity in entities if self.active else ():
            body = json.dumps({**entity, "@context": self.context(context)} if context else entity)
            headers = {"Content-Type": "application/ld+json" if '"@context"' in body else "application/json"}
            response = self.http.post(f"/{under}", content=body, headers=headers)
            if response.status_code == httpx.codes.BAD_REQUEST and "VocabProperty" in body:
                older = body.replace('"VocabProperty"', '"VocabularyProperty"')
                response = self.http.post(f"/{under}", content=older, headers=headers)
            assert response.status_code == httpx.codes.CREATED, (entity["id"], response.status_code, response.text)

    def clear(self, keep=0):
        """Remove everything but the first `keep` things owned."""
        self._delete(self.owned[keep:])
        del self.owned[keep:]

    def _delete(self, paths):
        for path in paths if self.active else ():
            self.http.delete(path)

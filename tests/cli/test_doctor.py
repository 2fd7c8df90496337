import ssl

import httpx
import pytest
import trustme

from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from tests.support import free_port, prop

CONTEXT = "http://contexts.invalid/farm.jsonld"
COW = {"id": "urn:cow:1", "type": "https://farm.example/Cow", "weight": prop(500)}


def farm(entities=(COW,)):
    return transport(DemoStore(entities), {CONTEXT: {"@context": {"Cow": COW["type"]}}}).handler


def problem(status, name):
    return lambda _: httpx.Response(status, json={"type": f"https://uri.etsi.org/ngsi-ld/errors/{name}"})


def orion_v2(request):
    if request.url.path == "/version":
        return httpx.Response(200, json={"orion": {"version": "3.10.1"}})
    return httpx.Response(400, json={"error": "BadRequest", "description": "service not found"})


@pytest.fixture
def troubles(cli):
    """The checks that are not ok, as {name: "status finding fix"}."""

    def troubles(*words, **settings):
        run = cli("doctor", "--json", *words, **{"dialect": "standard", **settings})
        found = [check for check in run.json["checks"] if check["status"] != "ok"]
        assert all(check["fix"] for check in found)
        assert run.status == any(check["status"] == "fail" for check in found) == (not run.json["ok"])
        return {check["name"]: f"{check['status']} {check['finding']} {check['fix']}" for check in found}

    return troubles


def test_a_sound_broker_passes_every_check_and_is_only_read(cli, serve):
    methods, broker = set(), farm()
    url = serve(lambda request: methods.add(request.method) or broker(request))
    run = cli("doctor", broker_url=url, context_url=CONTEXT, dialect="standard", enable_writes="true")
    names = [
        "settings",
        "connection",
        "tls",
        "credentials",
        "broker",
        "tenant",
        "context",
        "types",
        "history",
        "writes",
    ]
    assert [line.split()[:2] for line in run.out.splitlines()] == [["ok", name] for name in names]
    assert (run.status, methods) == (0, {"GET"})


@pytest.mark.parametrize(
    ("handler", "settings", "name", "status", "said"),
    [
        (farm(), {"timeout": "soon"}, "settings", "fail", "NGSI_LD_TIMEOUT"),
        (farm(), {"tennant": "x"}, "settings", "warn", "Did you mean NGSI_LD_TENANT?"),
        (farm(), {"enable_writes": "1"}, "settings", "fail", "true or false"),
        (lambda _: httpx.Response(401), {}, "credentials", "fail", "NGSI_LD_HEADERS"),
        (problem(404, "NonexistentTenant"), {"tenant": "x"}, "tenant", "fail", "no tenant 'x'"),
        (farm([]), {}, "tenant", "warn", "holds no entities"),
        (orion_v2, {}, "broker", "fail", "Orion 3.10.1, which speaks NGSI-v2"),
        (orion_v2, {"tenant": "x"}, "broker", "fail", "NGSI-v2"),
        (lambda _: httpx.Response(200, html="<h1>Welcome</h1>"), {}, "broker", "fail", "No NGSI-LD API here"),
        (problem(500, "InternalError"), {}, "broker", "fail", "log"),
        (farm(), {"dialect": "auto"}, "broker", "warn", "NGSI_LD_DIALECT"),
        (farm(), {"context_urls": [CONTEXT + "x"]}, "context", "fail", f"cannot fetch {CONTEXT}x"),
        (farm(), {"context_url": ""}, "types", "warn", COW["type"]),
        (farm(), {"context_url": "", "context_urls": [CONTEXT]}, "types", "warn", f"{CONTEXT} names them"),
    ],
)
def test_each_trouble_is_named_with_its_fix(troubles, serve, handler, settings, name, status, said):
    found = troubles(**{"broker_url": serve(handler), "context_url": CONTEXT, **settings})
    assert list(found) == [name]
    assert found[name].startswith(status)
    assert said in found[name]


def test_a_broker_that_is_recognised_without_a_version_is_said_to_have_none(cli, serve):
    broker, absent = farm(), {"title": "Entity urn:ngsi-ld:Probe:absent does not exist", "detail": "None"}
    url = serve(lambda request: httpx.Response(404, json=absent) if "absent" in request.url.path else broker(request))
    checks = cli("doctor", "--json", broker_url=url).json["checks"]
    assert [each["finding"] for each in checks if each["name"] == "broker"] == [
        "Stellio (it does not tell its release)"
    ]


def test_a_broker_that_is_down_is_the_only_finding(troubles):
    assert list(troubles(broker_url=f"http://127.0.0.1:{free_port()}")) == ["connection"]


def test_a_missing_history_api_is_a_warning(troubles, serve):
    broker, absent = farm(), problem(501, "OperationNotSupported")
    url = serve(lambda request: (absent if "/temporal/" in request.url.path else broker)(request))
    assert troubles(broker_url=url, context_url=CONTEXT)["history"].startswith("warn")


def test_a_private_certificate_fails_until_its_authority_is_named(troubles, serve, tmp_path):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    settings = {"broker_url": serve(farm(), tls), "context_url": CONTEXT}
    assert "NGSI_LD_CA_FILE" in troubles(**settings)["tls"]
    assert troubles(**settings, ca_file=str(tmp_path / "ca.pem")) == {}


def test_every_connection_of_a_file_is_checked_unless_one_is_named(cli, serve, tmp_path):
    file = tmp_path / "brokers.toml"
    file.write_text(
        f'[connections.up]\nbroker_url="{serve(farm())}"\n[connections.old]\nbroker_url="{serve(orion_v2)}"'
    )
    checks = cli("doctor", "--json", "--config", file).json["checks"]
    assert [check["connection"] for check in checks if check["status"] == "fail"] == ["old"]
    assert cli("doctor", "--config", file, "--connection", "up").status == 0
    assert "There are: up, old" in cli("doctor", "--config", file, "--connection", "down").err


def test_a_rule_for_rows_that_nothing_meets_is_named(troubles, serve):
    found = troubles(broker_url=serve(farm([COW | {"type": "Cow"}])), readable_rows='{"Cow": "weight>1", "Cwo": "a"}')
    assert found["rows"].startswith("warn No entity meets the rule for Cwo.")


def test_a_journal_and_a_channel_that_cannot_be_used_are_named_and_no_journal_is_made(
    troubles, serve, tmp_path, monkeypatch
):
    (config := tmp_path / "c.toml").write_text('[channels.ops]\nurl_env = "OPS_URL"\n' + "# padding\n" * 20)
    monkeypatch.setenv("OPS_URL", "http://127.0.0.1/s3cret")
    settings = {"broker_url": serve(farm()), "context_url": CONTEXT, "config": str(config)}
    found = troubles(**settings, state_url=f"sqlite:///{config}")
    assert (list(found), "s3cret" in str(found)) == (["journal", "channel"], False)
    assert list(troubles(**settings, state_url=f"sqlite:///{tmp_path}/new.db")) == ["channel"]
    assert list(tmp_path.iterdir()) == [config]
    assert "journal" in troubles(**settings, state_url="journal.db")

"""Which notification endpoints are allowed, and what is shown of one. Nothing is sent."""

import pytest

from fiware_mcp.ngsi.endpoints import check_endpoint, text_without_secrets, without_secrets
from fiware_mcp.results import Failure

ALLOWED = ["https://hooks.example/alerts", "http://app.example:8080/", "mqtt://bus.example/city"]


@pytest.mark.parametrize(
    "url",
    [
        "https://hooks.example/alerts",
        "https://HOOKS.example:443/alerts/",
        "https://hooks.example/alerts/room/1?token=a&b=/../c",
        "http://app.example:8080",
        "mqtt://bus.example:1883/city/air",
    ],
)
def test_an_endpoint_at_or_below_an_allowed_url_passes_only_with_that_list(url):
    check_endpoint(url, ALLOWED)
    with pytest.raises(Failure, match="NGSI_LD_NOTIFY_URLS"):
        check_endpoint(url, [])


@pytest.mark.parametrize(
    ("url", "kind"),
    [
        ("https://hooks.example/alerts2", "forbidden"),
        ("https://hooks.example/Alerts", "forbidden"),
        ("https://hooks.example/?/alerts", "forbidden"),
        ("https://hooks.example.other.example/alerts", "forbidden"),
        ("https://hooks.example:8443/alerts", "forbidden"),
        ("https://hooks.example:0/alerts", "forbidden"),
        ("http://hooks.example/alerts", "forbidden"),
        ("http://app.example/", "forbidden"),
        ("https://hooks.example@other.example/alerts", "validation"),
        ("https://user:s3cret@hooks.example/alerts", "validation"),
        ("https://hooks.example\\.other.example/alerts", "validation"),
        ("https://hooks.example/alerts/../admin", "validation"),
        ("https://hooks.example/alerts/%2e%2E/admin", "validation"),
        ("https://hooks.example/alerts/%252e%252e/admin", "validation"),
        ("https://hooks.example/alerts/..;/admin", "validation"),
        ("https://hooks.example/alerts/..%2fadmin", "validation"),
        ("https://hooks.example/alerts/a\r\nHost: b", "validation"),
        ("https://hooks.example/alerts\n", "validation"),
        ("https://hooks.example/alerts#x", "validation"),
        ("https://hooks.example:99999/alerts", "validation"),
        ("ftp://hooks.example/alerts", "validation"),
        ("hooks.example/alerts", "validation"),
    ],
)
def test_any_other_endpoint_is_refused(url, kind):
    with pytest.raises(Failure) as refusal:
        check_endpoint(url, ALLOWED)
    assert refusal.value.kind == kind
    assert "s3cret" not in refusal.value.message


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("http://app.example:8080/v2/notify", "http://app.example:8080/v2/notify"),
        ("mqtt://user:s3cret@bus.example/t", "mqtt://[hidden]@bus.example/t"),
        ("http://user:s3/c?r@et@app.example/t", "http://[hidden]@app.example/t"),
        (
            "https://a.example/in?token=s3cret&s3cret&czNjcg==#s3cret",
            "https://a.example/in?token=[hidden]&[hidden]&[hidden]",
        ),
        ("https://a.example/services/T01/xoQ8fj3kLm29sPq7RtV4wZ1b", "https://a.example/services/T01/[hidden]"),
        ("https://a.example/in;session=s3cret", "https://a.example/in;[hidden]"),
    ],
)
def test_secrets_in_a_url_are_hidden(url, shown):
    assert without_secrets(url) == shown
    assert text_without_secrets(f"Cannot reach {url} now") == f"Cannot reach {shown} now"

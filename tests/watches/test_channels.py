"""Notifications, to a real SMTP server and a webhook on loopback."""

import html
import io
import json
import logging
from collections import Counter

import pytest
import requests

from fiware_mcp.config import SettingsError, load_settings
from fiware_mcp.config.channels import Channel
from fiware_mcp.watches import messages
from tests.support import free_port, hint, prop
from tests.watches.support import FULL, bin_id, crossings, mail_server, until, webhook

pytestmark = pytest.mark.anyio

NOTIFYING = FULL | {"notify": "ops"}
MARKUP = "<b>x</b> *y* [z](http://example.org) <!channel> <at>Ann</at> @everyone\nfull: forged"


@pytest.fixture
def log(caplog):
    """What the server's own log would hold. pytest's handler also listens to loggers that do not propagate."""
    caplog.set_level(logging.INFO)
    handler = logging.StreamHandler(io.StringIO())
    logging.root.addHandler(handler)
    yield handler.stream.getvalue
    logging.root.removeHandler(handler)


async def delivery(tools, **expected):
    """Wait until list_watches shows this of the delivery."""

    async def shown():
        state = (await tools.data("list_watches"))[0]["delivery"]
        return expected.items() <= state.items() and state

    return await until(shown)


async def test_a_mail_arrives_with_the_entitys_text_as_text(street, tmp_path):
    with mail_server() as mailbox:
        async with street.watching(NOTIFYING, config=street.channel(tmp_path, mailbox.url + "&format=html")) as tools:
            street.set(1, 0.99, name=prop(f"Plaça {MARKUP}"))
            await street.evaluate(tools)
            await delivery(tools, unsent=0, last_sent="2026-06-15T12:00:30Z")
    [mail] = mailbox
    assert (mail["To"], mail["Subject"]) == ("ops@example.org", "full: 1 entered")
    page = mail.get_body(["html"]).get_content().strip()
    assert "<" not in page
    assert html.unescape(page).replace("\xa0", " ") == (
        f"full: {bin_id(1)} entered at 2026-06-15T12:00:30Z (event 1): level=0.99, "
        f"name={json.dumps(f'Plaça {MARKUP}', ensure_ascii=False)}"
    )


async def test_events_are_batched_and_throttled(street, tmp_path, any_database):
    with webhook() as hook:
        async with street.watching(NOTIFYING, config=street.channel(tmp_path, hook.url, "throttle = 90")) as tools:
            street.set(1, 0.99)
            await street.evaluate(tools)
            await delivery(tools, unsent=0)
            for number in range(10, 35):
                street.add(number, 1)
            await street.evaluate(tools)
            street.set(1, 0)
            await street.evaluate(tools)
            await delivery(tools, unsent=26)
            assert len(hook.taken) == 1
            await street.evaluate(tools)
            await delivery(tools, unsent=0)
    assert [message["title"] for message in hook.taken] == ["full: 1 entered", "full: 25 entered, 1 left"]
    assert hook.taken[1]["message"].splitlines()[20:] == [
        "full: 5 more entered",
        "full: 1 more left",
        "For the rest, call get_events with after=21.",
    ]


async def test_a_program_is_sent_every_event_as_json(street, tmp_path, monkeypatch):
    monkeypatch.setitem(messages.LISTED, "json", 1)
    with webhook() as hook:
        config = street.channel(tmp_path, hook.url, 'format = "json"\nthrottle = 1')
        async with street.watching(NOTIFYING, config=config) as tools:
            street.set(1, 0.99, name=prop(MARKUP))
            street.set(3, 0)
            recorded = await street.evaluate(tools)
            await delivery(tools, unsent=1)
            street.wait(1)
            await delivery(tools, unsent=0)
    assert crossings(recorded) == [("left", "3"), ("entered", "1")]
    assert [json.loads(message["message"]) for message in hook.taken] == [[event] for event in recorded]


async def test_a_failed_delivery_is_shown_and_retried_after_a_restart(street, tmp_path, log):
    with webhook() as hook:
        hook.status, config = 503, street.channel(tmp_path, hook.url)
        async with street.watching(NOTIFYING, config=config) as tools:
            street.set(1, 0.99)
            await street.evaluate(tools)
            await delivery(tools, failures=1, next_try="2026-06-15T12:00:35Z")
            street.wait(5)
            await delivery(tools, failures=2, next_try="2026-06-15T12:00:45Z", unsent=1)
            listed = await tools.call("list_watches")
            assert "HTTP 503" in hint(listed, "not_delivered")["message"]
        hook.status = 200
        async with street.tools(config=config) as tools:
            street.wait(10)
            assert "error" not in await delivery(tools, unsent=0)
    assert (hook.tries, len(hook.taken)) == (3, 1)
    assert "HTTP 503" in log()
    shown = json.dumps(listed) + log() + repr(load_settings(config=config).file)
    assert "s3cret" not in shown
    assert hook.address not in shown


def test_a_service_that_is_down_is_named_as_the_cause():
    channel = Channel(url=f"json://user:s3cret@127.0.0.1:{free_port()}/hook")
    with pytest.raises(messages.Undelivered, match=r"^the connection to the service failed"):
        messages.send(channel, batch_with("x"))


async def test_an_unusable_url_is_refused_without_being_shown(street, tmp_path, log):
    async with street.tools(config=street.channel(tmp_path, "nosuch://s3cret")) as tools:
        refused = await tools.call("create_watch", **NOTIFYING)
    assert "json://" in refused["error"]["message"]
    assert "s3cret" not in json.dumps(refused) + log()


@pytest.mark.parametrize(
    ("table", "said"),
    [
        ('url = "slack://s3cret"', "name that in url_env"),
        ('url_env = "slack://s3cret"', "must name an environment variable"),
        ('url_env = "PATH"\nthrottle = 0', "throttle"),
        ('url_env = "PATH"\ntoken = "s3cret"', "not a known key"),
    ],
)
def test_a_bad_channel_stops_the_start(tmp_path, table, said):
    (config := tmp_path / "server.toml").write_text(f"[channels.ops]\n{table}")
    with pytest.raises(SettingsError, match=said) as raised:
        load_settings(config=config)
    assert "s3cret" not in str(raised.value)


def batch_with(text):
    event = {"number": 1, "watch": "w", "time": "2026-06-15T12:00:00Z", "kind": "entered", "id": text}
    return messages.Batch([event | {"values": {"name": text}}], Counter({("w", "entered"): 1}))


LIVE_MARKDOWN = ["<b>", "*y*", "](", "<!channel>", "<at>", "@everyone"]
SERVICES = {
    "slack": (
        "slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ",
        ["<", '"mrkdwn": true', "mrkdwn_in", "link_names"],
    ),
    "slack blocks": ("slack://T1JJ3T3L2/A1BRTD4JD/TIiajkdnlazkcOXrIdevi7FQ?blocks=yes", ["<", '"mrkdwn"']),
    "teams": ("workflows://127.0.0.1/workflow/signature", [*LIVE_MARKDOWN, "mentioned"]),
    "discord": (f"discord://{'1' * 24}/{'t' * 64}", LIVE_MARKDOWN),
    "mattermost": ("mmost://127.0.0.1/3ccdd113474722377935511fc85d3dd4", LIVE_MARKDOWN),
    "telegram": ("tgram://123456789:abcdefg_hijklmnop/100", ["<b>x", "<at>", "@everyone"]),
    "ntfy markdown": ("ntfy://127.0.0.1/topic?mode=private&format=markdown", ["<b>", "*y*", "[z]("]),
}


@pytest.mark.block_network
@pytest.mark.parametrize(("url", "live"), SERVICES.values(), ids=SERVICES)
def test_no_service_is_sent_live_markup(monkeypatch, url, live):
    """Each request is caught before it leaves the process."""
    bodies = []

    def catch(adapter, request, **options):
        bodies.append(request.body)
        response = requests.Response()
        response.status_code, response._content = 200, b"ok"
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", catch)
    messages.send(Channel(url=url), batch_with(MARKUP))
    [body] = bodies
    assert "everyone" in body
    assert [markup for markup in [*live, "\\nfull"] if markup in body.replace("\\\\n", "")] == []

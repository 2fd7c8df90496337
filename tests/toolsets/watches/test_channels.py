"""Notifications, to a real SMTP server and a webhook on loopback."""

import html
import io
import json
import logging
import re

import pytest
import requests

from fiware_mcp.config import SettingsError, load_settings
from fiware_mcp.config.channels import Channel
from fiware_mcp.toolsets.watches import events, messages, services
from tests.support import free_port, hint, prop
from tests.toolsets.watches.support import FULL, NOTIFYING, bin_id, crossings, down, mail_server, until, webhook

pytestmark = pytest.mark.anyio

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
    assert (len(hook.taken[1]["events"]), hook.taken[1]["unlisted"]) == (20, 6)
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
    assert [message["events"] for message in hook.taken] == [[event] for event in recorded]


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
    with pytest.raises(services.Undelivered, match=r"^the connection to the service failed"):
        services.send(channel, batch_with("x"), load_settings())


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
    return messages.Batch([event | {"values": {"name": text}}])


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
    services.send(Channel(url=url), batch_with(MARKUP), load_settings())
    [body] = bodies
    assert "everyone" in body
    assert [markup for markup in [*live, "\\nfull"] if markup in body.replace("\\\\n", "")] == []


@pytest.mark.block_network
@pytest.mark.parametrize(("service", "most"), [("discord", 4096), ("telegram", 4096), ("mattermost", 4000)])
def test_a_chat_gets_twenty_long_events_in_parts_that_fit(monkeypatch, service, most):
    """Each request is caught before it leaves the process."""
    texts = []

    def catch(adapter, request, **options):
        body = json.loads(request.body)
        texts.append(body.get("text") or body.get("content") or body["embeds"][0]["description"])
        response = requests.Response()
        response.status_code, response._content = 200, b"{}"
        return response

    monkeypatch.setattr(requests.adapters.HTTPAdapter, "send", catch)
    [event] = batch_with("Plaça de la Font, 12 " * 10).events
    batch = messages.Batch([event | {"number": number, "id": f"bin{number:02}"} for number in range(20)])
    services.send(Channel(url=SERVICES[service][0]), batch, load_settings())
    assert max(map(len, texts)) <= most < sum(map(len, texts))
    assert re.findall(r"bin(\d\d)", "".join(texts)) == [f"{number:02}" for number in range(20)]


async def test_a_message_that_is_refused_goes_in_smaller_ones_and_holds_up_nothing(street, hook):
    hook.refuses = lambda body: len(body) > 1_500 or b"Bin:13" in body
    async with street.stepped(config=hook.config) as server:
        await server.data("create_watch", **NOTIFYING)
        for number in range(10, 30):
            street.add(number, 1, note=prop("x" * (1_500 if number == 20 else 1)))
        await street.after(30, server)
        street.set(1, 1)
        await street.after(30, server)
        recorded = await server.data("get_events")
    less = {"values": None, "abridged": True}
    recorded[3] |= less | {"id": None}
    recorded[10] |= less
    assert hook.events() == recorded


@pytest.mark.parametrize("status", [301, 302, 400])
async def test_a_redirect_or_a_refusal_of_everything_is_no_delivery(street, hook, status):
    hook.status = status
    async with street.stepped(config=hook.config) as server:
        await server.data("create_watch", **NOTIFYING)
        street.set(1, 1)
        await street.after(30, server)
        state = (await server.listed())["delivery"]
        assert (state["unsent"], f"HTTP {status}" in state["error"]) == (1, True)
        hook.status = 200
        await street.after(30, server)
        assert hook.events() == await server.data("get_events")


async def test_unsent_events_follow_the_watch_to_another_channel_however_old(street, hook, monkeypatch):
    monkeypatch.setenv("DEAD_URL", f"json://127.0.0.1:{free_port()}")
    hook.config.write_text(hook.config.read_text() + '\n[channels.dead]\nurl_env = "DEAD_URL"')
    async with street.stepped(config=hook.config) as server:
        await server.data("create_watch", **FULL, notify="dead")
        street.set(1, 1)
        await street.after(30, server)
        street.wait(40 * 86_400)
        await events.drop_old(server.store)
        await server.data("create_watch", **NOTIFYING, replace=True)
        await server.step()
    assert crossings(hook.events()) == [("entered", "1")]


async def test_only_a_failure_that_lasts_is_sent(street, hook):
    async with street.stepped(config=hook.config) as server:
        await server.data("create_watch", **NOTIFYING)
        for evaluations, sent in ((4, []), (5, ["failed", "recovered"])):
            street.fault = down
            for _ in range(evaluations):
                await street.after(30, server)
            street.fault = None
            assert await street.after(30, server) == [("recovered", None)]
            assert [event["kind"] for event in hook.events()] == sent

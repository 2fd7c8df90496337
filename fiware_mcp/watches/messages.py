"""A batch of events as one message, and sending that through Apprise."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fiware_mcp.config.channels import Channel
from fiware_mcp.results import Json, shorten

if TYPE_CHECKING:
    from apprise import NotifyBase

SEND_SECONDS = 30
LISTED = {"text": 20, "json": 200}
_LONGEST_LINE = 300
# These services show text as it is, or Apprise escapes all their markup. Any other may act on a mention or a link.
_LITERAL = {"NotifyEmail", "NotifyJSON", "NotifyXML", "NotifyForm", "NotifySlack", "NotifyNtfy"}
# These render Markdown even in what Apprise takes for plain text, which it would not escape.
_ALWAYS_MARKDOWN = {"NotifyDiscord", "NotifyFluxer", "NotifyMattermost", "NotifyZulip"}
_MENTION_OR_LINK = re.compile(r"[@<]|\](?=\()")
_ZERO_WIDTH_SPACE = "\u200b"


@dataclass(frozen=True)
class Batch:
    """`events` are the first of those that `counts` counts, by watch and kind."""

    events: list[Json]
    counts: Counter[tuple[str, str]]


class Undelivered(Exception):
    """The text is ours. Apprise's own may quote the channel's URL, or the service's reply."""


def check(channel: Channel) -> None:
    """Raise `Undelivered` for a URL that cannot be used. It loads all of Apprise, so call it in a thread."""
    with _secrets_kept():
        _service_of(channel)


def send(channel: Channel, batch: Batch) -> None:
    """Blocks until the service has answered, and raises `Undelivered` unless it took the message."""
    import apprise

    kinds = {kind for _, kind in batch.counts}
    level = "failure" if "failed" in kinds else "warning" if "entered" in kinds else "info"
    with _secrets_kept():
        service = _service_of(channel)
        body = _body(batch, channel, is_literal=type(service).__name__ in _LITERAL)
        # Declaring the body as text makes Apprise escape it for a service that takes HTML or Markdown.
        with apprise.Apprise(service).notify(
            body, title(batch), level, apprise.NotifyFormat.TEXT, timeout=SEND_SECONDS, log_level=logging.WARNING
        ) as result:
            if not result:
                raise Undelivered(_reason(" ".join(each.message for each in result.logs()), bool(result.timeout_count)))


@contextmanager
def _secrets_kept() -> Iterator[None]:
    """The libraries' logs and exceptions may quote the URL, so neither is passed on."""
    for log in map(logging.getLogger, ("apprise", "urllib3")):
        log.propagate = False
        log.handlers = log.handlers or [logging.NullHandler()]
    try:
        yield
    except Undelivered:
        raise
    except Exception as error:
        raise Undelivered(f"Apprise failed with {type(error).__name__}") from None


def _service_of(channel: Channel) -> "NotifyBase":
    import apprise

    url = channel.url.get_secret_value()
    service = apprise.Apprise.instantiate(url)
    if service is not None and type(service).__name__ in _ALWAYS_MARKDOWN:
        service = apprise.Apprise.instantiate(f"{url}{'&' if '?' in url else '?'}format=markdown")
    if service is None or not service.enabled:
        raise Undelivered("its URL is not one that Apprise can use (a plain webhook is json://HOST/PATH or jsons://…)")
    return service


def _body(batch: Batch, channel: Channel, *, is_literal: bool) -> str:
    if channel.format == "json":
        return json.dumps(batch.events).replace("<", r"\u003c").replace("@", r"\u0040")
    if is_literal:
        return "\n".join(lines(batch))
    # Markdown joins lines that have no blank one between them.
    return _MENTION_OR_LINK.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", "\n\n".join(lines(batch)))


def title(batch: Batch) -> str:
    """Services escape titles less reliably than bodies, so it holds no text of an entity's."""
    by_watch: dict[str, list[str]] = {}
    for (watch, kind), count in batch.counts.items():
        by_watch.setdefault(watch, []).append(f"{count:,} {kind}" if kind in ("entered", "left") else kind)
    return shorten("; ".join(f"{watch}: {', '.join(parts)}" for watch, parts in by_watch.items()), 150)


def lines(batch: Batch) -> list[str]:
    rest = batch.counts - Counter((event["watch"], event["kind"]) for event in batch.events)
    more = [f"{watch}: {count:,} more {kind}" for (watch, kind), count in rest.items()]
    closing = [f"For the rest, call get_events with after={batch.events[-1]['number']}."] if rest else []
    return [*map(line, batch.events), *more, *closing]


def line(event: Json) -> str:
    """Values are quoted and control characters spelt out, so that an entity's text cannot pass for another event."""
    values = ", ".join(f"{name}={json.dumps(v, ensure_ascii=False)}" for name, v in (event["values"] or {}).items())
    subject = f"{shorten(event['id'], 150)} " if event["id"] is not None else ""
    said = f"{event['watch']}: {subject}{event['kind']} at {event['time'][:19].rstrip('Z')}Z (event {event['number']})"
    text = shorten(f"{said}: {values}" if values else said, len(said) + _LONGEST_LINE)
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _reason(logged: str, timed_out: bool) -> str:
    if status := re.search(r"error=(\d{3})\b", logged):
        return f"the service answered HTTP {status[1]}"
    if timed_out:
        return f"the service did not answer within {SEND_SECONDS} s"
    if "connection error" in logged.lower():
        return "the connection to the service failed, or it refused the sign-in"
    return "the service did not accept the message"

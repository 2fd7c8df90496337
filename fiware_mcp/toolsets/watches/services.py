"""Handing a message to its channel's service, through Apprise."""

import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from fiware_mcp.config.channels import Channel
from fiware_mcp.config.network import NetworkSettings
from fiware_mcp.toolsets.watches import messages
from fiware_mcp.toolsets.watches.messages import Batch

if TYPE_CHECKING:
    from apprise import NotifyBase

SEND_SECONDS = 30
# A text that is too long for the service goes in about so many parts at most, which bounds what an SMS costs.
_MAX_PARTS = 8
# With these, a service refuses a message for its size or its content. Discord and Telegram answer 400 to a long one.
_REFUSALS = ("400", "413", "414", "422", "431")
# These services show text as it is, or Apprise escapes all their markup. Any other may act on a mention or a link.
_LITERAL = {"NotifyEmail", "NotifyJSON", "NotifyXML", "NotifyForm", "NotifySlack", "NotifyNtfy"}
# These render Markdown even in what Apprise takes for plain text, which it would not escape.
_ALWAYS_MARKDOWN = {"NotifyDiscord", "NotifyFluxer", "NotifyMattermost", "NotifyZulip"}
_MENTION_OR_LINK = re.compile(r"[@<]|\](?=\()")
_ZERO_WIDTH_SPACE = "\u200b"
_MEDIA_TYPES = {"html": "text/html", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


class Undelivered(Exception):
    """A failure to send, in our own words. Apprise's may quote the channel's URL, or the service's reply."""

    def __init__(self, reason: str, *, blames_message: bool = False) -> None:
        super().__init__(reason)
        self.blames_message = blames_message


def check(channel: Channel) -> bool:
    """Return whether the channel takes attachments, or raise `Undelivered` if its URL cannot be used.

    It loads all of Apprise, so call it in a thread.
    """
    with _secrets_kept():
        return _takes_attachments(_service_of(channel))


def send(channel: Channel, batch: Batch, policy: NetworkSettings) -> None:
    """Send the batch to the channel as one message, blocking, and raise `Undelivered` unless the service took it."""
    import apprise
    from apprise.attachment.memory import AttachMemory

    from fiware_mcp.toolsets.watches import network

    kinds = {kind for _, kind in batch.counts}
    level = "failure" if "failed" in kinds else "warning" if kinds & {"entered", "lapsing"} else "info"
    with _secrets_kept(), network.applied(policy):
        service, file = _service_of(channel), None
        if batch.attachment:
            if not _takes_attachments(service):
                raise Undelivered("the service takes no attachment", blames_message=True)
            name = batch.events[0]["values"]["file"]
            media_type = _MEDIA_TYPES[name.rpartition(".")[2]]
            file = AttachMemory(batch.attachment, name, media_type)  # type: ignore[no-untyped-call]
        body = _prepared_body(service, batch, channel)
        title = messages.title(batch, is_literal=type(service).__name__ in ("NotifyEmail", "NotifyJSON"))
        # Declaring the body as text makes Apprise escape it for a service that takes HTML or Markdown.
        with apprise.Apprise(service).notify(
            body, title, level, apprise.NotifyFormat.TEXT, attach=file, timeout=SEND_SECONDS, log_level=logging.WARNING
        ) as result:
            if not result:
                raise _failure(" ".join(each.message for each in result.logs()), bool(result.timeout_count))


@contextmanager
def _secrets_kept() -> Iterator[None]:
    """Keep back the libraries' logs and exceptions, which may quote the URL."""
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


def _takes_attachments(service: "NotifyBase") -> bool:
    # Apprise says so of Slack as a whole, but drops the file unless it signs in as a bot.
    is_slack_webhook = type(service).__name__ == "NotifySlack" and getattr(service, "mode", None) != "bot"
    return bool(service.attachment_support) and not is_slack_webhook


def _prepared_body(service: "NotifyBase", batch: Batch, channel: Channel) -> str:
    """Return the body for this service, and set the service up to send all of it."""
    import apprise
    from apprise.plugins.custom_json import NotifyJSON

    if isinstance(service, NotifyJSON):
        service.payload_extras |= {"events": batch.events, "unlisted": len(batch.unlisted)}
        return _text(service, batch.listing(messages.LISTED["text"]))
    if channel.format == "json":
        body = json.dumps(batch.events).replace("<", r"\u003c").replace("@", r"\u0040")
        if len(body) > service.body_maxlen and len(batch.events) > 1:
            raise Undelivered("the message is too long for the service", blames_message=True)
        return body
    if service.overflow_mode == apprise.OverflowMode.UPSTREAM:
        service.overflow_mode = apprise.OverflowMode.SPLIT
    while len(body := _text(service, batch)) > _MAX_PARTS * service.body_maxlen and len(batch.events) > 1:
        batch = batch.listing(len(batch.events) - 1)
    return body


def _text(service: "NotifyBase", batch: Batch) -> str:
    if type(service).__name__ in _LITERAL:
        return "\n".join(messages.lines(batch))
    # Markdown joins lines that have no blank one between them.
    return _MENTION_OR_LINK.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", "\n\n".join(messages.lines(batch)))


def _failure(logged: str, timed_out: bool) -> Undelivered:
    if status := re.search(r"error=(\d{3})\b", logged):
        advice = ", a redirect; give the channel the address that it leads to" if status[1].startswith("3") else ""
        return Undelivered(f"the service answered HTTP {status[1]}{advice}", blames_message=status[1] in _REFUSALS)
    if timed_out:
        return Undelivered(f"the service did not answer within {SEND_SECONDS} s")
    if "connection error" in logged.lower():
        return Undelivered("the connection to the service failed, or it refused the sign-in")
    return Undelivered("the service did not accept the message")

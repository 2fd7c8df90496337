"""Asking before a write. The pending row in the journal is the only state, so any replica can take the answer."""

from dataclasses import dataclass

from mcp.shared.exceptions import MCPError
from mcp.types import ElicitRequest, ElicitRequestFormParams, ElicitResult, InputRequiredResult
from mcp_types.version import is_version_at_least

from fiware_mcp.changes import report
from fiware_mcp.changes.plan import Request
from fiware_mcp.changes.state.journal import Change, Journal
from fiware_mcp.results import Failure, Hint, Retry, compact

_KEY = "confirm"
# Some hosts accept a form without fields by themselves, so this one has a box that the person must tick.
_BOX = {"type": "boolean", "title": "Make this change", "default": False}
_FORM = {"type": "object", "properties": {_KEY: _BOX}, "required": [_KEY]}
_MAX_RETRY_BYTES = 4_000
_AGAIN = "Nothing was written. Call again without confirm for a new preview."


@dataclass(frozen=True)
class _Answer:
    change_id: str
    route: str
    accepted: bool


def needed(request: Request) -> bool:
    policy = "all" if request.question else request.broker.settings.confirm_writes
    return not request.confirmed and (policy == "all" or (policy == "bulk" and not request.single))


async def resume(request: Request) -> Change | None:
    """The pending change that this call confirms, now claimed by it alone. None if it confirms nothing."""
    if request.dry_run:
        return None
    if request.mcp and request.mcp.request_state:
        given = (request.mcp.input_responses or {}).get(_KEY)
        return await _claim(request, _Answer(request.mcp.request_state, "user", _agrees(given)))
    if request.confirm is None:
        return None
    if request.broker.settings.confirm_with == "user":
        raise _only_a_person()
    return await _claim(request, _Answer(request.confirm, "token", accepted=True))


async def ask(request: Request, summary: report.Summary) -> Change | InputRequiredResult:
    """Ask the person where the client can, and otherwise hand the preview and its token to the caller."""
    journal, mcp = Journal.of(request), request.mcp
    declared = mcp and mcp.client_capabilities and mcp.client_capabilities.elicitation
    if mcp and declared and (declared.form is not None or declared.url is None):
        message = report.question(request, summary)
        if is_version_at_least(mcp.protocol_version or "", "2026-07-28"):
            change = await journal.propose(request, summary.subject, summary.fingerprint, "user")
            form = ElicitRequest(params=ElicitRequestFormParams(message=message, requested_schema=_FORM))
            return InputRequiredResult(input_requests={_KEY: form}, request_state=change.id)
        if mcp.session.can_send_request:  # Stateless HTTP has no way back to a legacy client.
            change = await journal.propose(request, summary.subject, summary.fingerprint, "user")
            try:
                accepted = _agrees(await mcp.session.elicit_form(message, _FORM, mcp.request_id))
            except MCPError:
                accepted = False
            return await _claim(request, _Answer(change.id, "user", accepted))
    if request.broker.settings.confirm_with == "user":
        raise _only_a_person()
    change = await journal.propose(request, summary.subject, summary.fingerprint, "token")
    advice = "Show the user this preview. If they agree, repeat the call with confirm set to data.confirm."
    small = len(compact(request.arguments)) <= _MAX_RETRY_BYTES
    raise Failure(
        "confirmation_required",
        f"Nothing was written yet. {advice}",
        data={"confirm": change.id, "expires_at": change.expires_at, **report.preview(request, summary)},
        hints=[Hint("confirm", "This call makes the change.", Retry({"confirm": change.id}))] if small else [],
    )


def _agrees(answer: object) -> bool:
    return isinstance(answer, ElicitResult) and answer.action == "accept" and (answer.content or {}).get(_KEY) is True


async def _claim(request: Request, answer: _Answer) -> Change:
    journal = Journal.of(request)
    change = await journal.find(request, answer.change_id)
    if change is None or change.route != answer.route or change.caller != request.caller.name:
        raise Failure("conflict", f"No preview of yours has this id, or it has expired. {_AGAIN}", "not_found")
    if change.digest != request.digest:
        raise Failure("conflict", f"The arguments differ from those that were previewed. {_AGAIN}", "bad_request")
    if not await journal.claim(change.id, "claimed" if answer.accepted else "declined"):
        raise Failure("conflict", f"This confirmation has been used, or has expired. {_AGAIN}")
    if not answer.accepted:
        raise Failure("declined", "The user did not agree to this change by ticking its box, and nothing was written.")
    return change


def _only_a_person() -> Failure:
    message = (
        "Only a person may confirm this change (NGSI_LD_CONFIRM_WITH=user), through a client that supports "
        "elicitation. Nothing was written; dry_run shows what would change."
    )
    return Failure("forbidden", message, "unauthorized")

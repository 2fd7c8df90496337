"""Asking before a write. The pending row in the journal is the only state, so any replica can take the answer.

A change is confirmed by one of three routes. By `user`, the host shows the person a form. By `approval`, a person runs
`fiware-mcp approve`, and the call is then repeated with its token. By `token`, repeating the call is enough.
"""

from contextlib import suppress

from mcp.shared.exceptions import MCPError
from mcp.types import ElicitRequest, ElicitRequestFormParams, ElicitResult, InputRequiredResult
from mcp_types.version import is_version_at_least

from fiware_mcp.results import Failure, Hint, Retry, json_size
from fiware_mcp.writing import approval, report
from fiware_mcp.writing.journal import Change, Journal
from fiware_mcp.writing.plan import WriteCall
from fiware_mcp.writing.question import question

_KEY = "confirm"
# Some hosts accept a form without fields by themselves, so this one has a box that the person must tick.
_BOX = {"type": "boolean", "title": "Make this change", "default": False}
_FORM = {"type": "object", "properties": {_KEY: _BOX}, "required": [_KEY]}
# A retry repeats the arguments, which the caller has anyway.
_MAX_RETRY_BYTES = 500
AGAIN = "Nothing was written. Call again without confirm for a new preview."


def needed(request: WriteCall) -> bool:
    """Return whether this call must be confirmed before it writes."""
    policy = "all" if request.question else request.broker.settings.confirm_writes
    return not request.confirmed and (policy == "all" or (policy == "bulk" and not request.single))


def needs_a_person(request: WriteCall, summary: report.StepSummary) -> bool:
    """Return whether the token alone is not enough: by default, for what deletes or cannot be undone."""
    policy = request.broker.settings.confirm_with
    return policy == "user" or (policy == "auto" and (request.irreversible or summary.is_grave))


async def resume(request: WriteCall) -> Change | None:
    """Claim and return the pending change that this call confirms, or None if it confirms nothing."""
    if request.dry_run or (token := request.token) is None:
        return None
    by_form = bool(request.mcp and request.mcp.request_state)
    change = await Journal.of(request).find(request, token)
    if change is None or (change.route == "user") != by_form or change.caller != request.caller.name:
        raise Failure("conflict", f"No preview of yours has this id, or it has expired. {AGAIN}", "not_found")
    if change.digest != request.digest:
        raise Failure("conflict", f"The arguments differ from those that were previewed. {AGAIN}", "bad_request")
    if change.route == "approval" and change.is_open and not change.approved_by:
        raise _awaiting_approval(request, change, "No person has approved this yet, so nothing was written.")
    answer = (request.mcp.input_responses or {}).get(_KEY) if request.mcp else None
    return await _claim(request, change, accepted=not by_form or _agrees(answer))


async def ask(request: WriteCall, summary: report.StepSummary, fingerprint: str) -> Change | InputRequiredResult:
    """Ask for a confirmation, and return the claimed change, or the form that the client is to show the person.

    Where the client cannot ask, it raises a `confirmation_required` failure with the preview and its token.
    """
    mcp, message = request.mcp, question(request, summary)

    async def propose(route: str) -> Change:
        return await Journal.of(request).propose(request, summary.subject.name, fingerprint, route, message)

    declared = mcp and mcp.client_capabilities and mcp.client_capabilities.elicitation
    if mcp and declared and (declared.form is not None or declared.url is None):
        if is_version_at_least(mcp.protocol_version or "", "2026-07-28"):
            form = ElicitRequest(params=ElicitRequestFormParams(message=message, requested_schema=_FORM))
            return InputRequiredResult(input_requests={_KEY: form}, request_state=(await propose("user")).id)
        if mcp.session.can_send_request:  # Stateless HTTP has no way back to a legacy client.
            change = await propose("user")
            with suppress(MCPError):  # The host could not show the form after all, so nobody has declined.
                answer = await mcp.session.elicit_form(message, _FORM, mcp.request_id)
                return await _claim(request, change, accepted=_agrees(answer))
    if needs_a_person(request, summary):
        failure = _awaiting_approval(request, await propose("approval"), "Nothing was written yet.")
    else:
        failure = _awaiting_token(request, await propose("token"))
    failure.result.data |= report.preview(request, summary)
    raise failure


def _awaiting_token(request: WriteCall, change: Change) -> Failure:
    retry = Retry({"confirm": change.id}) if json_size(request.arguments) <= _MAX_RETRY_BYTES else None
    return Failure(
        "confirmation_required",
        "Nothing was written yet. Show the user this preview. If they agree, repeat the call with confirm set to "
        "data.confirm.",
        data={"confirm": change.id, "expires_at": change.expires_at},
        hints=[Hint("confirm", "This call makes the change.", retry)] if retry else [],
    )


def _awaiting_approval(request: WriteCall, change: Change, opening: str) -> Failure:
    """Return the failure that says what a person is to run. It has no retry, which a model would follow unasked."""
    if (command := approval.command(request, change.id)) is None:
        message = (
            "Nothing was written. A person must agree to this, but the client cannot ask, and `fiware-mcp approve` "
            "cannot reach a journal in memory. The operator can set NGSI_LD_STATE_URL to a file."
        )
        return Failure("forbidden", message, "unauthorized", data={})
    return Failure(
        "confirmation_required",
        f"{opening} A person must agree to this change. Show the user the preview, and ask them to run this in a "
        f"terminal{command.note}: `{command.line}`. Never run it yourself. Once they say that they have, repeat the "
        "call with confirm set to data.confirm.",
        data={"confirm": change.id, "expires_at": change.expires_at, "approve": command.line},
    )


def _agrees(answer: object) -> bool:
    return isinstance(answer, ElicitResult) and answer.action == "accept" and (answer.content or {}).get(_KEY) is True


async def _claim(request: WriteCall, change: Change, *, accepted: bool) -> Change:
    if not await Journal.of(request).claim(change.id, "claimed" if accepted else "declined"):
        raise Failure("conflict", f"This confirmation has expired. {AGAIN}")
    if not accepted:
        raise Failure("declined", "The user did not agree to this change by ticking its box, and nothing was written.")
    return change

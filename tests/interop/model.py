"""A stand-in for a model's API on loopback, in OpenAI's and Gemini's form. It follows a script."""

import json
from contextlib import contextmanager

import httpx

from tests.serving.support import on_socket


class Model:
    """`script` yields (tool, arguments), and is sent all that the client then hands the model, as text."""

    def __init__(self, script):
        self._script, self._calls = script, 0
        self.tools, self.finished, self.failure, self.url = {}, False, None, None

    @contextmanager
    def listening(self):
        with on_socket(self._answer) as self.url:
            yield self

    def _answer(self, request):
        body = json.loads(request.content or "{}")
        if request.url.path.endswith("/chat/completions"):
            return self._openai(body)
        return self._gemini(body, "stream" in request.url.path)

    def _next(self, declared, told):
        """The next call, under the client's name for its tool; or None at the end, and for a side question."""
        if not any(name.endswith("get_types") for name in declared) or self.finished or self.failure:
            return None
        self.tools = declared
        try:
            tool, arguments = self._script.send(told if self._calls else None)
            name = next(name for name in declared if name.endswith(tool))
        except Exception as error:
            self.finished = isinstance(error, StopIteration) and error.value is True
            self.failure = None if self.finished else error
            return None
        self._calls += 1
        # In strict mode a model has to give every argument.
        blank = dict.fromkeys(declared[name]["parameters"]["required"]) if declared[name].get("strict") else {}
        return name, blank | arguments

    def _openai(self, body):
        declared = {each["function"]["name"]: each["function"] for each in body.get("tools", [])}
        call = self._next(declared, _since_last(body["messages"], "assistant"))
        message = {"role": "assistant", "content": None if call else "Done."}
        if call:
            function = {"name": call[0], "arguments": json.dumps(call[1])}
            message["tool_calls"] = [{"index": 0, "id": f"call{self._calls}", "type": "function", "function": function}]
        usage = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        reply = {"id": f"reply{self._calls}", "created": 1, "model": body["model"], "usage": usage}
        choice = {"index": 0, "finish_reason": "tool_calls" if call else "stop"}
        if body.get("stream"):
            chunk = reply | {"object": "chat.completion.chunk", "choices": [choice | {"delta": message}]}
            return _events(json.dumps(chunk), "[DONE]")
        return httpx.Response(
            200, json=reply | {"object": "chat.completion", "choices": [choice | {"message": message}]}
        )

    def _gemini(self, body, stream):
        declared = {each["name"]: each for tool in body.get("tools", []) for each in tool["functionDeclarations"]}
        call = self._next(declared, _since_last(body.get("contents", []), "model"))
        part = {"functionCall": {"name": call[0], "args": call[1]}} if call else {"text": "Done."}
        reply = {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}
        reply |= {"usageMetadata": {"promptTokenCount": 1, "totalTokenCount": 2}, "totalTokens": 1}
        return _events(json.dumps(reply)) if stream else httpx.Response(200, json=reply)


def _since_last(messages, role):
    last = max((at for at, message in enumerate(messages) if message["role"] == role), default=-1)
    return messages[last + 1 :]


def _events(*events):
    return httpx.Response(
        200, text="".join(f"data: {each}\n\n" for each in events), headers={"content-type": "text/event-stream"}
    )


def result_in(told):
    """Our result object, however the client has wrapped or quoted it; or None if it has not passed it on whole."""
    if isinstance(told, dict) and "ok" in told:
        return told
    if isinstance(told, str):
        starts = (at for at, letter in enumerate(told[:2000]) if letter in "[{")
        for start in starts:
            try:
                return result_in(json.JSONDecoder().raw_decode(told, start)[0])
            except ValueError:
                continue
        return None
    members = told.values() if isinstance(told, dict) else told if isinstance(told, list) else ()
    return next(filter(None, map(result_in, members)), None)


def text_size(told):
    """How many characters the model would read, which leaves out pictures that are passed as pictures."""
    if isinstance(told, dict):
        return sum(text_size(each) for name, each in told.items() if name not in ("inlineData", "image_url"))
    return sum(map(text_size, told)) if isinstance(told, list) else len(str(told))

"""Calls mcpo as Open WebUI does, by its OpenAPI description. Arguments: the model's URL, and a free port."""

import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx


def described(bridge):
    for _ in range(600):
        with suppress(httpx.TransportError):
            return bridge.get("openapi.json").json()
        time.sleep(0.1)
    sys.exit("mcpo did not start")


def converse(url, bridge):
    description, tools, messages = described(bridge), [], []
    for path in description["paths"]:
        schema = description["components"]["schemas"].get(f"{path[1:]}_form_model", {})
        tools.append({"function": {"name": path[1:], "parameters": schema}})
    while True:
        body = {"model": "stand-in", "tools": tools, "messages": messages}
        reply = httpx.post(f"{url}/chat/completions", json=body, timeout=120).json()["choices"][0]["message"]
        if "tool_calls" not in reply:
            return
        call = reply["tool_calls"][0]["function"]
        messages = [{"role": "tool", "content": bridge.post(call["name"], json=json.loads(call["arguments"])).text}]


url, port = sys.argv[1:]
options = ["--host", "127.0.0.1", "--port", port, "--api-key", "KEY", "--config", "mcpo.json"]
with subprocess.Popen([Path(sys.executable).with_name("mcpo"), *options]) as mcpo:
    try:
        key = {"authorization": "Bearer KEY"}
        converse(url, httpx.Client(base_url=f"http://127.0.0.1:{port}/fiware/", headers=key, timeout=120))
    finally:
        mcpo.terminate()

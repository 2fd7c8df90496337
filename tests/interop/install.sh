#!/usr/bin/env bash
# Installs the named clients for test_agents.py, each in a folder of its own under $FIWARE_CLIENTS or .venv-clients.
set -euo pipefail
folder=${FIWARE_CLIENTS:-$(dirname "$0")/../../.venv-clients}

from_pip() {
  python3 -m venv "$folder/$name"
  "$folder/$name/bin/pip" install --quiet --disable-pip-version-check --no-compile "$@"
}
from_npm() {
  mkdir -p "$folder/$name"
  npm install --prefix "$folder/$name" --no-package-lock --no-audit --no-fund --loglevel=error "$@"
}

for name in "$@"; do
  case $name in
    openai-agents) from_pip openai-agents==0.30.0 ;;
    pydantic-ai) from_pip 'pydantic-ai-slim[mcp,openai]==2.85.0' ;;
    langchain) from_pip langchain==1.7.1 langchain-mcp-adapters==0.3.2 langchain-openai==1.8.11 ;;
    google-adk) from_pip google-adk==2.17.1 mcp==2.4.1 ;;
    mcpo) from_pip mcpo==0.0.20 'mcp<2' 'fastapi<0.140' ;;
    gemini-cli) from_npm @google/gemini-cli@0.72.0 ;;
    opencode) from_npm opencode-ai@1.19.5 ;;
    *) echo "No client is called $name." >&2 && exit 2 ;;
  esac
done

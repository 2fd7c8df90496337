#!/usr/bin/env bash
# Re-record the contract suite from the broker at URL, or else from the Orion-LD in docker-compose.yml.
# Usage: scripts/record.sh [URL] [options of scripts/record.py]
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ $# -eq 0 || $1 == -* ]]; then
  docker compose up --detach orion-ld
  export FIWARE_CONTEXT_BASE=http://context:8087
  set -- http://127.0.0.1:1026 --build "$(docker compose images orion-ld | tail -n 1 | tr -s ' ')" "$@"
fi
exec "$(PATH=.venv/bin:$PATH command -v python3)" -m scripts.record "$@"

name: Brokers

# Records the contract suite from each released broker, then replays it with the broker stopped.
on:
  workflow_dispatch:
  schedule:
    - cron: "17 3 * * 1"

permissions:
  contents: read

jobs:
  record:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { broker: orion-ld, port: 1026 }
          - { broker: scorpio, port: 9090 }
          - { broker: antares, port: 9091 }
          # Stellio has only the tenants that it was started with.
          - { broker: stellio, port: 8080, tenant: "urn:ngsi-ld:tenant:default" }
    env:
      BROKER: ${{ matrix.broker }}
      COMPOSE_PROFILES: ${{ matrix.broker }}
      FIWARE_CONTEXT_BASE: http://context:8087
      FIWARE_TENANT: ${{ matrix.tenant }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install --editable '.[test]'
      - run: docker compose up --detach "$BROKER"
      - name: Record
        run: scripts/record.sh http://127.0.0.1:${{ matrix.port }} --build "$(docker compose images "$BROKER" | tail -n 1 | tr -s ' ')"
      - if: failure()
        run: docker compose logs --tail 200
      - run: docker compose down
      - name: Replay
        run: pytest tests/contract -k "$BROKER"
      - uses: actions/upload-artifact@v4
        with:
          name: cassettes-${{ matrix.broker }}
          path: cassettes/${{ matrix.broker }}

# Two replicas behind a proxy, with Keycloak and PostgreSQL, in front of your broker (docs/deployment.md).
# Only loopback ports are published, and Keycloak is in development mode: there is no TLS here.
name: fiware-mcp-deploy

services:
  proxy:
    image: caddy:2-alpine
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro"]
    ports: ["127.0.0.1:5001:5001"]
    depends_on: [mcp]

  mcp:
    build: ..
    command: [--http, --host, 0.0.0.0, --port, "5001"]
    deploy: { replicas: 2 }
    restart: unless-stopped
    # Longer than NGSI_LD_SHUTDOWN_TIMEOUT, so that running calls can finish.
    stop_grace_period: 70s
    extra_hosts: ["host.docker.internal:host-gateway"]
    environment:
      NGSI_LD_BROKER_URL: ${NGSI_LD_BROKER_URL:?the broker's address, as a container reaches it}
      NGSI_LD_TENANT: ${NGSI_LD_TENANT:-}
      NGSI_LD_ENABLE_WRITES: ${NGSI_LD_ENABLE_WRITES:-false}
      NGSI_LD_ENABLE_DELETES: ${NGSI_LD_ENABLE_DELETES:-false}
      NGSI_LD_PUBLIC_URL: http://localhost:5001/mcp
      NGSI_LD_OIDC_ISSUER: http://localhost:8180/realms/fiware
      # Browsers know Keycloak by the issuer's address, and containers by this one.
      NGSI_LD_OIDC_DISCOVERY_URL: http://keycloak:8080/realms/fiware/.well-known/openid-configuration
      NGSI_LD_OIDC_AUDIENCE: fiware-mcp
      # The realm grants roles. Keycloak refuses a sign-in that asks for a scope that it does not have.
      NGSI_LD_OIDC_SCOPES: openid
      NGSI_LD_STATE_URL: postgresql://mcp:${POSTGRES_PASSWORD:?letters and digits}@postgres/mcp
      NGSI_LD_RATE_LIMIT: 600/minute
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:5001/readyz')"]
      interval: 10s
      start_period: 90s
    depends_on:
      postgres: { condition: service_healthy }
      keycloak: { condition: service_started }

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: mcp
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?letters and digits}
    volumes: ["journal:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, mcp]
      interval: 3s
      retries: 40

  keycloak:
    image: quay.io/keycloak/keycloak:26.5.6
    command: [start-dev, --import-realm]
    environment:
      KC_BOOTSTRAP_ADMIN_USERNAME: admin
      KC_BOOTSTRAP_ADMIN_PASSWORD: ${KEYCLOAK_ADMIN_PASSWORD:?for the administration console}
      KC_HOSTNAME: http://localhost:8180
      KC_HOSTNAME_BACKCHANNEL_DYNAMIC: "true"
    volumes:
      - keycloak:/opt/keycloak/data
      - ./realm.json:/opt/keycloak/data/import/fiware-realm.json:ro
    ports: ["127.0.0.1:8180:8080"]

volumes:
  journal:
  keycloak:

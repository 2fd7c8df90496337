# Brokers for development and for recording cassettes (docs/testing.md). Only loopback ports are published.
#   docker compose up -d                       Orion-LD on 1026, with its history in PostgreSQL on 5432
#   docker compose --profile scorpio up -d     also Scorpio on 9090; likewise antares (9091) and stellio (8080)
name: fiware-mcp

services:
  context:
    image: python:3.13-alpine
    command: [python, -m, http.server, "8087", --directory, /contexts]
    volumes: ["./tests/contract/contexts:/contexts:ro"]

  mongo:
    image: mongo:4.4.29
    healthcheck:
      test: [CMD, mongo, --quiet, --eval, "db.adminCommand('ping')"]
      interval: 3s
      retries: 40

  # Orion-LD makes the database `orion` here, and `orion_TENANT` for each tenant.
  history:
    image: postgis/postgis:15-3.4
    # Orion-LD keeps a pool for each tenant, and the suite has a tenant for each module.
    command: [postgres, -c, max_connections=600]
    environment: { POSTGRES_USER: orion, POSTGRES_PASSWORD: orion, POSTGRES_DB: postgres }
    ports: ["127.0.0.1:5432:5432"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, orion]
      interval: 3s
      retries: 40

  orion-ld:
    image: fiware/orion-ld:1.12.0
    platform: linux/amd64
    # The image already passes -multiservice, and a repeated flag ends the process.
    command: [-dbhost, mongo, -mongocOnly, -distributed, -troe, -logLevel, WARN]
    environment: { ORIONLD_TROE_HOST: history, ORIONLD_TROE_USER: orion, ORIONLD_TROE_PWD: orion }
    ports: ["127.0.0.1:1026:1026"]
    restart: on-failure
    depends_on:
      mongo: { condition: service_healthy }
      history: { condition: service_healthy }
      context: { condition: service_started }

  scorpio-db:
    profiles: [scorpio]
    image: postgis/postgis:15-3.4
    # Scorpio keeps a pool for each tenant, and the suite has a tenant for each module.
    command: [postgres, -c, max_connections=600]
    environment: { POSTGRES_USER: ngb, POSTGRES_PASSWORD: ngb, POSTGRES_DB: ngb }
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, ngb]
      interval: 3s
      retries: 40

  scorpio:
    profiles: [scorpio]
    image: scorpiobroker/all-in-one-runner:java-latest
    environment: { DBHOST: scorpio-db }
    ports: ["127.0.0.1:9090:9090"]
    depends_on:
      scorpio-db: { condition: service_healthy }
      context: { condition: service_started }

  antares:
    profiles: [antares]
    image: ghcr.io/marek-mraz/antares-broker:dev
    # The context server has a private address.
    environment: { ANTARES_EGRESS_ALLOW_PRIVATE: "true" }
    ports: ["127.0.0.1:9091:9090"]
    depends_on: [context]

  stellio-db:
    profiles: [stellio]
    image: stellio/stellio-timescale-postgis:18-2.29.2-3.6
    environment:
      POSTGRES_USER: stellio
      POSTGRES_PASS: stellio
      POSTGRES_DBNAME: search,subscription
      POSTGRES_MULTIPLE_EXTENSIONS: postgis,timescaledb,pgcrypto
      ACCEPT_TIMESCALE_TUNING: "TRUE"
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, stellio]
      interval: 3s
      retries: 40

  # Stellio's images expect the host names kafka, search-service and subscription-service.
  kafka:
    profiles: [stellio]
    image: confluentinc/cp-kafka:8.1.0
    environment:
      CLUSTER_ID: Zml3YXJlLW1jcC10ZXN0cw
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://kafka:9092,CONTROLLER://kafka:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1

  search-service: &stellio-service
    profiles: [stellio]
    image: stellio/stellio-search-service:latest-dev
    environment: &stellio-environment
      SPRING_PROFILES_ACTIVE: docker
      SPRING_R2DBC_URL: r2dbc:pool:postgresql://stellio-db/search
      SPRING_FLYWAY_URL: jdbc:postgresql://stellio-db/search
      SPRING_R2DBC_USERNAME: stellio
      SPRING_R2DBC_PASSWORD: stellio
      APPLICATION_AUTHENTICATION_ENABLED: "false"
    depends_on:
      stellio-db: { condition: service_healthy }
      kafka: { condition: service_started }

  subscription-service:
    <<: *stellio-service
    image: stellio/stellio-subscription-service:latest-dev
    environment:
      <<: *stellio-environment
      SPRING_R2DBC_URL: r2dbc:pool:postgresql://stellio-db/subscription
      SPRING_FLYWAY_URL: jdbc:postgresql://stellio-db/subscription

  stellio:
    profiles: [stellio]
    image: stellio/stellio-api-gateway:latest-dev
    environment: { SPRING_PROFILES_ACTIVE: docker }
    ports: ["127.0.0.1:8080:8080"]
    depends_on: [search-service, subscription-service, context]

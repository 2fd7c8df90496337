FROM python:3.13-slim AS build
ARG EXTRAS=postgres,otel
COPY pyproject.toml README.md LICENSE /source/
COPY generated /source/generated
COPY fiware_mcp /source/fiware_mcp
RUN python -m venv /app && /app/bin/pip install --no-cache-dir "/source[$EXTRAS]"

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home mcp && install -d -o mcp -m 700 /state
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH XDG_STATE_HOME=/state
USER 10001
# The journal, which undo needs, outlives the container only on a volume.
VOLUME /state
EXPOSE 5001
# stdio by default. For HTTP, add: --http --host 0.0.0.0
ENTRYPOINT ["fiware-mcp"]

"""Exporting the SDK's spans, by OpenTelemetry's standard variables."""

import logging
import os
import sys
from typing import TYPE_CHECKING

from opentelemetry import trace

from fiware_mcp import __version__

if TYPE_CHECKING:
    from opentelemetry.sdk.trace import TracerProvider

logger = logging.getLogger(__name__)


def start_tracing() -> "TracerProvider | None":
    """Start exporting spans as the OTEL_* variables say, and return the provider, or None if none is started.

    The variables are often set for a whole machine, so one that cannot be followed does not stop the start.
    """
    exporter = os.environ.get("OTEL_TRACES_EXPORTER") or ("otlp" if _otlp("ENDPOINT") else "none")
    disabled = os.environ.get("OTEL_SDK_DISABLED", "").lower() == "true"
    # A program that has set up tracing itself keeps its own.
    if disabled or exporter == "none" or not isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider):
        return None
    if exporter != "console" and (exporter, _otlp("PROTOCOL") or "http/protobuf") != ("otlp", "http/protobuf"):
        logger.warning("No traces are exported: only otlp with http/protobuf, and console, are supported.")
        return None
    try:
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import OTELResourceDetector, Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor, ConsoleSpanExporter
    except ImportError:
        logger.warning("No traces are exported: that needs the extra fiware-mcp[otel].")
        return None
    ours = Resource.create({"service.name": "fiware-mcp", "service.version": __version__})
    provider = TracerProvider(resource=ours.merge(OTELResourceDetector().detect()))
    # On stdio, stdout carries the protocol.
    sink = ConsoleSpanExporter(out=sys.stderr) if exporter == "console" else OTLPSpanExporter()
    provider.add_span_processor(BatchSpanProcessor(sink))
    trace.set_tracer_provider(provider)
    return provider


def _otlp(option: str) -> str | None:
    return os.environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{option}") or os.environ.get(f"OTEL_EXPORTER_OTLP_{option}")

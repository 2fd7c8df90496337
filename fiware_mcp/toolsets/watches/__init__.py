"""Conditions that the server evaluates every so often, scheduled reports, and notification (docs/watches.md).

runner.py takes the steps in order: claim the watches that are due, read what matches, find the crossings, and
record them. outbox.py decides which events are to be sent, and delivery.py sends those to their channels.
A scheduled report is a watch whose evaluation, in schedules.py, always gives one event: the report.
"""

from fiware_mcp.registry.toolset import Toolset

TOOLSET = Toolset(position=9, is_default=lambda settings: bool(settings.channels))

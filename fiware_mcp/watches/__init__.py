"""Conditions that the server evaluates every so often, their events, and notification (docs/watches.md).

runner.py takes the steps in order: claim the watches that are due, read what matches, find the crossings, and
record them. delivery.py sends recorded events to their channels.
"""

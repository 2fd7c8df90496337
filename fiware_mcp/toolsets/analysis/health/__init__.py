"""Sensor health: each attribute's readings are judged against their own habits, and against their peers.

signals.py reads them, timing.py finds silence and gaps, values.py stuck values, spikes and impossible ones, and
fleet.py puts those together. docs/health.md states the rules.
"""

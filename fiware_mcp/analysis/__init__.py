"""Answers computed over the data: hints, profiles, totals, rankings, relationships, checks and history."""

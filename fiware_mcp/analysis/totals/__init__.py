"""Totals and rankings over all matches."""

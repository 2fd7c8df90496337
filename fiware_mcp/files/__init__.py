"""Entities to and from files in the work directory."""

"""Watches and their events in the state database."""

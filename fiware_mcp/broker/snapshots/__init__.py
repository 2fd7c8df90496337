"""Snapshots: the held copies of types, which are used only while they are shown to be current."""

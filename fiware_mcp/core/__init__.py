"""The seven core tools (tools.py), with their profiles, ranking, warnings and the diagnosis of empty results."""

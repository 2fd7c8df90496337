"""Hints on an answer that has data and could still mislead. None of them can make the call fail."""

"""Talking to a broker. This is the only package that imports the generated client."""

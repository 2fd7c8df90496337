"""The tools that read entities and history, compute over them, and draw them."""

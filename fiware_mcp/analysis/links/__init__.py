"""Following relationships between entities."""

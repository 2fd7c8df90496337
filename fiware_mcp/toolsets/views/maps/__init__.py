"""Maps of entities and of SQL tables."""

"""Charts of history and of SQL tables: lines, scatter and bars."""

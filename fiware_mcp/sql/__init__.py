"""Read-only SQL over entities, space and history. DuckDB runs in a worker process, on copies that are held here."""

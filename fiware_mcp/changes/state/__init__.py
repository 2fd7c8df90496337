"""The state database, which replicas share: its schema, the journal of changes, and the locks on entities."""

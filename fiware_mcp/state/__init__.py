"""The state database and its migrations, for the journal and the watches."""

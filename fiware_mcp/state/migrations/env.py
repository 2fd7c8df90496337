"""Alembic runs this inside the transaction that `database.upgrade_schema` has opened and locked."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()

"""The journal as the first release made it. One that it made is adopted as it is."""

import sqlalchemy as sa
from alembic import op

from fiware_mcp.state.database import too_new

revision = "0001"
down_revision = None


def upgrade() -> None:
    db = op.get_bind()
    if sa.inspect(db).has_table("journal_schema"):
        if (version := db.scalar(sa.text("SELECT version FROM journal_schema"))) != 1:
            raise too_new(str(version))
        return
    # A replica of the first release reads this table, and can share the database during an upgrade.
    schema = op.create_table("journal_schema", sa.Column("version", sa.Integer, nullable=False))
    op.bulk_insert(schema, [{"version": 1}])
    required = ("state", "caller", "connection", "broker_url", "tenant", "tool", "subject", "digest")
    op.create_table(
        "changes",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.Text, nullable=False, index=True),
        sa.Column("expires_at", sa.Text, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in required),
        *(sa.Column(name, sa.Text) for name in ("username", "route", "fingerprint", "undoes", "undone_by")),
    )
    op.create_table(
        "steps",
        sa.Column("change_id", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("target", "action", "outcome", "body")),
    )

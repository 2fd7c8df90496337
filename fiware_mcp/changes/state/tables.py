"""The tables of the journal and of the locks, as the migrations leave them."""

import sqlalchemy as sa

# Every table of the state database is declared on this, so that a test can compare them with the migrations.
metadata = sa.MetaData()

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("created_at", sa.Text, nullable=False, index=True),
    sa.Column("expires_at", sa.Text, index=True),
    *(
        sa.Column(name, sa.Text, nullable=False)
        for name in ("state", "caller", "connection", "broker_url", "tenant", "tool", "subject", "digest")
    ),
    *(sa.Column(name, sa.Text) for name in ("username", "route", "fingerprint", "undoes", "undone_by")),
)
# `body` is JSON with the members `before`, `after`, `notes`, `label` and `error` of a Step.
steps = sa.Table(
    "steps",
    metadata,
    sa.Column("change_id", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("target", "action", "outcome", "body")),
)
# `key` is a digest of the broker, tenant and id. `expires` is in seconds since 1970.
locks = sa.Table(
    "locks",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("holder", sa.Text, nullable=False, index=True),
    sa.Column("expires", sa.Double, nullable=False),
)

"""Watches, their events, and the state of the channels that those are sent to."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "watches",
        sa.Column("id", sa.Text, primary_key=True),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("owner", "name", "caller", "arguments", "connections", "source", "view", "matches")
        ),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("every", "hold", "last_run", "due", "lease_until")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("revision", "matching", "holding")),
        *(sa.Column(name, sa.Text) for name in ("holder", "error")),
        sa.Column("dropped_number", sa.BigInteger),
        sa.Column("dropped_time", sa.Double),
        sa.UniqueConstraint("owner", "name", name="one_watch_of_a_name"),
    )
    op.create_table(
        "watch_events",
        sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("watch_id", sa.Text, nullable=False, index=True),
        sa.Column("time", sa.Double, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "body", "view")),
        sa.Column("channel", sa.Text, index=True),
    )
    counter = op.create_table("watch_counter", sa.Column("newest", sa.BigInteger, nullable=False))
    op.bulk_insert(counter, [{"newest": 0}])
    op.create_table(
        "watch_channels",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("next_try", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("last_sent", sa.Double),
    )

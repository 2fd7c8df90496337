"""The tables of watches, as the migrations leave them. Times are in seconds since 1970."""

import sqlalchemy as sa

from fiware_mcp.changes.state.tables import metadata

# `caller`, `arguments`, `connections`, `schemas` and `matches` are JSON. watch.py describes the columns.
watches = sa.Table(
    "watches",
    metadata,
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
    sa.Column("schemas", sa.Text, nullable=False, server_default="{}"),
    sa.UniqueConstraint("owner", "name", name="one_watch_of_a_name"),
)
# `body` is JSON with the members `id` and `values`. `channel` is set until the event has been sent there.
events = sa.Table(
    "watch_events",
    metadata,
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("watch_id", sa.Text, nullable=False, index=True),
    sa.Column("time", sa.Double, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "body", "view")),
    sa.Column("channel", sa.Text, index=True),
)
# One row, with the newest event's number. Every transaction that writes locks it first.
counter = sa.Table("watch_counter", metadata, sa.Column("newest", sa.BigInteger, nullable=False))
# No message goes to a channel before `next_try`. That one time is its throttle, its back-off and its lease.
channels = sa.Table(
    "watch_channels",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("next_try", sa.Double, nullable=False),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("error", sa.Text),
    sa.Column("last_sent", sa.Double),
)

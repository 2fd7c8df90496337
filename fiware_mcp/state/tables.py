"""The tables of the journal, the locks and the watches, as the migrations leave them."""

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
# One row for each change that was previewed for a confirmation. `outcome` is the JSON result of the confirmed call.
confirmations = sa.Table(
    "confirmations",
    metadata,
    sa.Column("change_id", sa.Text, primary_key=True),
    sa.Column("question", sa.Text, nullable=False),
    sa.Column("approved_by", sa.Text),
    sa.Column("outcome", sa.Text),
)
# `key` is a digest of the broker, tenant and id. `expires` is in seconds since 1970.
locks = sa.Table(
    "locks",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("holder", sa.Text, nullable=False, index=True),
    sa.Column("expires", sa.Double, nullable=False),
)

# The class `Watch` describes the columns, and `Alarms` those called `matches`, `clearing` and `labels`. A row may
# also be a scheduled report. What is no number, flag or text in those classes is stored as JSON.
# In this table and the following ones, times are in seconds since 1970.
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
    *(
        sa.Column(name, sa.Text, nullable=False, server_default="{}")
        for name in ("schemas", "clearing", "labels", "mutes", "views")
    ),
    *(sa.Column(name, sa.Text) for name in ("home", "context")),
    *(sa.Column(name, sa.Double) for name in ("failing_since", "owner_seen")),
    *(sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()) for name in ("is_slow", "is_warned")),
    sa.Column("holder_rank", sa.Integer, nullable=False, server_default="0"),
    sa.UniqueConstraint("owner", "name", name="one_watch_of_a_name"),
)
# `body` is JSON with the members `id`, `values` and perhaps `key`. `channel`, and a report's `attachment`, are set
# until the event has been sent. toolsets/watches/outbox.py describes `delivery`.
events = sa.Table(
    "watch_events",
    metadata,
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("watch_id", sa.Text, nullable=False, index=True),
    sa.Column("time", sa.Double, nullable=False),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "body", "view")),
    sa.Column("channel", sa.Text, index=True),
    sa.Column("delivery", sa.Text),
    sa.Column("attachment", sa.LargeBinary),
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

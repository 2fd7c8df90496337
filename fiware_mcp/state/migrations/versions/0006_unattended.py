"""What watches need to run unattended: mutes, delayed clearing, their owners' visits, and scheduled reports."""

import json

import sqlalchemy as sa
from alembic import op

from fiware_mcp.ngsi import times

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for column in (
        *(
            sa.Column(name, sa.Text, nullable=False, server_default="{}")
            for name in ("clearing", "labels", "mutes", "views")
        ),
        *(sa.Column(name, sa.Text) for name in ("home", "context")),
        *(sa.Column(name, sa.Double) for name in ("failing_since", "owner_seen")),
        *(sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()) for name in ("is_slow", "is_warned")),
        sa.Column("holder_rank", sa.Integer, nullable=False, server_default="0"),
    ):
        op.add_column("watches", column)
    op.add_column("watch_events", sa.Column("delivery", sa.Text))
    op.add_column("watch_events", sa.Column("attachment", sa.LargeBinary))

    db = op.get_bind()
    db.execute(sa.text('UPDATE watches SET home = "view", owner_seen = :now'), {"now": times.now().timestamp()})
    db.execute(sa.text("UPDATE watches SET failing_since = last_run WHERE error IS NOT NULL"))
    # The open alarms of a statement are named by its first column, so that stays its key.
    for watch_id, stored in db.execute(sa.text("SELECT id, arguments FROM watches")).all():
        if "sql" in (arguments := json.loads(stored)):
            keyed = {"id": watch_id, "arguments": json.dumps(arguments | {"key": ["1"]})}
            db.execute(sa.text("UPDATE watches SET arguments = :arguments WHERE id = :id"), keyed)

"""The table of confirmations, as the migrations leave it."""

import sqlalchemy as sa

from fiware_mcp.state.tables import metadata

# One row for each change that was previewed for a confirmation. `outcome` is the JSON result of the confirmed call.
confirmations = sa.Table(
    "confirmations",
    metadata,
    sa.Column("change_id", sa.Text, primary_key=True),
    sa.Column("question", sa.Text, nullable=False),
    sa.Column("approved_by", sa.Text),
    sa.Column("outcome", sa.Text),
)

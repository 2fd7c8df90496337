"""What a person is asked about a change, who approved it, and what its caller was told."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "confirmations",
        sa.Column("change_id", sa.Text, primary_key=True),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("approved_by", sa.Text),
        sa.Column("outcome", sa.Text),
    )

"""The tables and columns that a watch's statement found when the watch was created."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("watches", sa.Column("schemas", sa.Text, nullable=False, server_default="{}"))

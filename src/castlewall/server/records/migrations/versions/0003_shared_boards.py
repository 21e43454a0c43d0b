"""Shared boards, who is at them, and their moves."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "shared_boards",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("puzzle", sa.JSON, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_index("shared_board_expiry", "shared_boards", ["expires"])
    op.create_table(
        "shared_seats",
        sa.Column("code", sa.Text, sa.ForeignKey("shared_boards.code"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("line", sa.Text, nullable=False),
        sa.Column("until", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "shared_moves",
        sa.Column("code", sa.Text, sa.ForeignKey("shared_boards.code"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("writes", sa.JSON, nullable=False),
    )

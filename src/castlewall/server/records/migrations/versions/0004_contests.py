"""Contests, with their boards, players and finishes."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "contests",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("boards", sa.Integer, nullable=False),
        sa.Column("fingerprints", sa.Text, nullable=False),
        sa.Column("length", sa.BigInteger, nullable=False),
        sa.Column("started", sa.BigInteger),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "contest_boards",
        sa.Column("contest", sa.Text, sa.ForeignKey("contests.code"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("puzzle", sa.JSON, nullable=False),
        sa.Column("verdict", sa.Text, nullable=False),
    )
    op.create_table(
        "contestants",
        sa.Column("contest", sa.Text, sa.ForeignKey("contests.code"), primary_key=True),
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("plain_name", sa.Text, nullable=False),
        sa.Column("renamed", sa.Boolean, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("helped", sa.Boolean, nullable=False),
        sa.Column("finishes", sa.JSON, nullable=False),
    )
    op.create_index("contests_of_player", "contestants", ["player", "contest"], unique=True)

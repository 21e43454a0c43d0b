"""Copies of players' progress, their devices, and the invitations that link those."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "copies",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "copy_records",
        sa.Column("player", sa.Text, sa.ForeignKey("copies.player"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("text", sa.Text),
    )
    op.create_table(
        "devices",
        sa.Column("player", sa.Text, sa.ForeignKey("copies.player"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("system", sa.Text, nullable=False),
        sa.Column("added", sa.BigInteger, nullable=False),
        sa.Column("mark", sa.Text, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("sealed", sa.Text, nullable=False),
        sa.Column("maker", sa.Text, nullable=False),
        sa.Column("system", sa.Text, nullable=False),
        sa.Column("solves", sa.Integer, nullable=False),
        sa.Column("taker", sa.Text),
        sa.Column("used", sa.Boolean, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    op.create_index("invitations_of_player", "invitations", ["player"])

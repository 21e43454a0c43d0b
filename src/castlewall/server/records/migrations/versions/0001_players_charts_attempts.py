"""Players, charts and attempts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
    )
    op.create_table(
        "charts",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("puzzle", sa.JSON, nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("chart", sa.Text, sa.ForeignKey("charts.id"), primary_key=True),
        sa.Column("started", sa.BigInteger, nullable=False),
        sa.Column("finished", sa.BigInteger),
        sa.Column("milliseconds", sa.BigInteger),
        sa.Column("wall", sa.JSON),
        sa.Column("cause", sa.Text),
    )
    ranked_finish = sa.text("cause IS NULL AND finished IS NOT NULL")
    op.create_index(
        "ranking",
        "attempts",
        ["chart", "milliseconds", "finished"],
        sqlite_where=ranked_finish,
        postgresql_where=ranked_finish,
    )

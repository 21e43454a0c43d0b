"""When each player expires, and the names that the operator has taken from them."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("players", sa.Column("expires", sa.BigInteger))
    last_cookie_ends = 1000 * (int(time.time()) + 401 * 24 * 3600)
    players = sa.table("players", sa.column("expires", sa.BigInteger))
    op.execute(players.update().values(expires=last_cookie_ends))
    op.create_index("expiry", "players", ["expires"])
    op.create_table(
        "removed_names",
        sa.Column("player", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
    )

from contextlib import ExitStack

import pytest

from tests.server.players import Player, eventually, unused_chart
from tests.support.contests import Visitor
from tests.support.postgres import postgres
from tests.support.server import serving_together


@pytest.fixture(scope="session")
def cluster():
    with postgres() as running:
        yield running


def _pair(database):
    with serving_together(2, database=database, solve_seconds=1) as servers:
        for server in servers:
            with Player(server) as monitor:
                eventually(lambda monitor=monitor: monitor.ask("/healthz")["records"] == "ok")
        yield servers


@pytest.fixture(scope="session")
def sqlite_servers(tmp_path_factory):
    yield from _pair(tmp_path_factory.mktemp("data") / "not yet made" / "records.sqlite3")


@pytest.fixture(scope="session")
def postgresql_servers(cluster):
    yield from _pair(cluster.new_database())


@pytest.fixture(params=["sqlite", "postgresql"])
def servers(request):
    """Two servers that were started at once on one empty database, of each kind in turn."""
    return request.getfixturevalue(f"{request.param}_servers")


@pytest.fixture
def server(sqlite_servers):
    return sqlite_servers[0]


@pytest.fixture
def arrive():
    """Call it with a server for a new player there."""
    with ExitStack() as players:
        yield lambda server, **options: players.enter_context(Player(server, **options))


@pytest.fixture
def come():
    """Call it with a server for a visitor; with a host too for a guest; with a name to join."""
    with ExitStack() as visitors:

        def arrive(server, host=None, name=None):
            visitor = visitors.enter_context(Visitor(server, host and host.code))
            if name:
                visitor.id = visitor.do("join", name=name)["id"]
            return visitor

        yield arrive


@pytest.fixture
def guest(server, arrive):
    return arrive(server)


@pytest.fixture
def ann(servers, arrive):
    return arrive(servers[0])


@pytest.fixture
def bob(servers, arrive):
    return arrive(servers[1])


@pytest.fixture
def chart():
    return unused_chart().id

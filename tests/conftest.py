import gc

from hypothesis import settings

# Searching for garbage as often as Python would takes a sixth of the engine tests' time.
gc.set_threshold(50_000)

# The same examples on every run, and no deadlines: a busy machine is not a fault.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--site",
        choices=("server", "static"),
        default="server",
        help="what the browser tests play on; with static, only those tests run",
    )


def pytest_collection_finish():
    gc.freeze()


def pytest_collection_modifyitems(config, items):
    if config.getoption("site") == "static":
        kept = [
            item
            for item in items
            if "site" in item.fixturenames and not item.get_closest_marker("server_only")
        ]
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = kept

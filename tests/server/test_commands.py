"""`castlewall serve` and `castlewall play`."""

import dataclasses
import os
import sqlite3
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
import typer

from castlewall.cli import build
from castlewall.server.options import Options
from castlewall.server.run import _directions
from tests.server.players import eventually
from tests.support.command import castlewall

APP = build(("serve", "play"))


@pytest.mark.parametrize("command", ["serve", "play"])
def test_every_option_has_an_environment_variable(command):
    parameters = typer.main.get_command(APP).commands[command].params
    assert {parameter.name: parameter.envvar for parameter in parameters} == {
        field.name: f"CASTLEWALL_{field.name.upper()}" for field in dataclasses.fields(Options)
    }


def test_only_this_machine_is_served_unless_told(server):
    sockets = server.processes()[0].net_connections()
    assert [s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN] == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--rate-limit=lots", "3000/minute"), ("--database=mysql://records", "postgresql://")],
)
def test_a_bad_option_is_named(option, cause, tmp_path):
    result = castlewall("serve", "--port=0", f"--database={tmp_path}/records", option)
    assert result.code == 2
    assert cause in result.err


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is moved in Linux's way")
def test_play_opens_the_browser_and_keeps_records_in_the_data_folder(tmp_path):
    settings = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": tmp_path, "BROWSER": "echo opened %s"}
    command = [sys.executable, "-m", "castlewall", "play", "--port=0", "--ready-boards=0"]
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as play:
        try:
            greeting, _, _, browser = (play.stdout.readline() for _ in range(4))
            assert browser == f"opened {greeting.split()[-1]}\n"
            eventually((tmp_path / "castlewall" / "records.sqlite3").exists)
        finally:
            play.kill()


def test_letting_other_devices_in_keeps_the_address_that_has_the_saves():
    def address(host):
        return _directions(SimpleNamespace(getsockname=lambda: (host, 8000)))[0]

    assert address("0.0.0.0") == address("::") == address("127.0.0.1") == "http://127.0.0.1:8000/"


def test_too_old_an_sqlite_is_named_at_the_start(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    result = castlewall("serve", "--port=0", f"--database={tmp_path}/records")
    assert result.code == 2
    assert "SQLite 3.35 or later" in result.err

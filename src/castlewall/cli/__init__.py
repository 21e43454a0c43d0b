"""The `castlewall` command. Each subcommand is a function that has the name of its module."""

import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated, cast

import typer

from castlewall.errors import OperatorError, PuzzleError

COMMANDS = (
    "play",
    "serve",
    "generate",
    "atlas",
    "collection",
    "solve",
    "explain",
    "analyse",
    "finish",
    "check",
    "convert",
    "render",
    "book",
    "records",
    "contests",
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version  # slow to load

        print(f"castlewall {version('castlewall')}")
        raise typer.Exit


VersionOption = Annotated[
    bool, typer.Option("--version", callback=_show_version, help="Show the release and exit.")
]


def build(commands: tuple[str, ...] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )

    @app.callback()
    def castlewall(version: VersionOption = False) -> None:
        """Castle Wall, the loop puzzle: play it, solve it, learn it, set it and print it."""

    for name in commands:
        command = getattr(import_module(f"castlewall.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    # Output that is saved to a file must be readable again, whatever the system's code page.
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8", errors="replace")
    # Loading only the command that was asked for keeps the start quick.
    asked = tuple(name for name in sys.argv[1:2] if name in COMMANDS)
    try:
        build(asked or COMMANDS)(prog_name="castlewall")
    except (PuzzleError, OperatorError, OSError) as error:
        print(f"castlewall: {error}", file=sys.stderr)
        sys.exit(2)

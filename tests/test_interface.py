"""What programs may rely on. `python -m tests.test_interface` lists it as it is now."""

import dataclasses
import enum
import inspect
import subprocess
import sys
import typing
from pathlib import Path

import typer

import castlewall
from castlewall import cli
from castlewall.server.app import create_app
from castlewall.server.options import Options

PINNED = Path(__file__).parent / "released" / "interface.txt"


def parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        how = "keyword" if each.kind is each.KEYWORD_ONLY else f"argument {place}"
        default = each.default
        if isinstance(default, tuple):
            default = tuple(map(str, default))
        yield f"{name}({each.name}): {how}" + ("" if default is each.empty else f" = {default!r}")


def of_type(hint, seen):
    """Its fields or values, and those of every type that they lead to."""
    for inner in typing.get_args(hint):
        yield from of_type(inner, seen)
    if not isinstance(hint, type) or hint in seen or not hint.__module__.startswith("castlewall"):
        return
    seen.add(hint)
    if issubclass(hint, enum.Enum):
        yield from (f"{hint.__name__}.{member.name} = {member.value!r}" for member in hint)
    elif dataclasses.is_dataclass(hint):
        yield from (f"{hint.__name__}.{name}" for name in dir(hint) if not name.startswith("_"))
        for field in typing.get_type_hints(hint).values():
            yield from of_type(field, seen)


def python():
    seen = set()
    for name in castlewall.__all__:
        value = getattr(castlewall, name)
        yield f"castlewall.{name}"
        # Programs make puzzles. The types of results are public to be named, and not to be made.
        made = dataclasses.is_dataclass(value) and value.__module__ == "castlewall.puzzle"
        if inspect.isfunction(value) or made:
            yield from parameters(name, value)
        returned = typing.get_type_hints(value)["return"] if inspect.isfunction(value) else value
        yield from of_type(returned, seen)


def commands(command, name="castlewall"):
    yield f"$ {name}"
    for parameter in command.params:
        yield from (f"$ {name} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
        if parameter.envvar:
            yield f"$ {parameter.envvar}=… {name}"
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def routes():
    spec = create_app(Options(database=":memory:")).openapi()
    for path, methods in spec["paths"].items():
        for method, route in methods.items():
            yield f"{method.upper()} {path}"
            yield from (f"{method.upper()} {path} {p['name']}" for p in route.get("parameters", ()))
    for name, schema in spec["components"]["schemas"].items():
        yield from (f"HTTP {name}.{field}" for field in schema.get("properties", ()))


def interface():
    return {*python(), *commands(typer.main.get_command(cli.build())), *routes()}


def test_all_that_was_public_still_is_and_nothing_is_by_accident():
    pinned, now = set(PINNED.read_text(encoding="utf-8").splitlines()), interface()
    assert not pinned - now, "programs rely on these"
    assert not now - pinned, "what is public stays for good: if these should, pin them"


def test_importing_the_package_and_dealing_a_board_load_no_heavy_library():
    script = "import sys, castlewall; castlewall.generate(level=1, seed=1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "castlewall.generator" in loaded
    assert not {"fastapi", "pysat", "reportlab", "sqlalchemy", "rich"} & set(loaded)


if __name__ == "__main__":
    print(*sorted(interface()), sep="\n")

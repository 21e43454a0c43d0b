import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# It runs the Makefile's own check, as a Python of another version would.
OLD_PYTHON = f"""#!/bin/sh
[ "$1" = -c ] && exec '{sys.executable}' -c "import sys; sys.version_info = (3, 10, 14); $2"
"""


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_play_says_that_a_python_is_too_old_and_sets_nothing_up(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (python := tmp_path / "python").write_text(OLD_PYTHON)
    python.chmod(0o755)
    command = ["make", "play", f"PYTHON={python}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert "needs Python 3.11 or newer. Name one, as in: make play PYTHON=" in done.stderr
    assert "venv" not in done.stdout

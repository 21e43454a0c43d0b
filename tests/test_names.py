import re
from collections import Counter
from pathlib import Path

import pytest

import castlewall


@pytest.mark.parametrize("ending", ["py", "js"])
def test_no_two_classes_have_one_name(ending):
    names = Counter(
        name
        for path in Path(castlewall.__file__).parent.rglob(f"*.{ending}")
        for name in re.findall(r"^(?:export )?class (\w+)", path.read_text("utf-8"), re.MULTILINE)
    )
    assert len(names) > 5
    assert [name for name, count in names.items() if count > 1] == []

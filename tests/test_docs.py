import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in sorted(TEXTS)
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", TEXTS[page], re.DOTALL), 1)
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_a_python_example_runs_and_what_it_asserts_is_true(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "assert" in code
    exec(code, {})


def test_every_link_between_pages_leads_somewhere():
    targets = [
        page.parent / target
        for page, text in TEXTS.items()
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", text)
    ]
    assert len(targets) > len(TEXTS)
    assert [target for target in targets if not target.exists()] == []


def test_every_link_to_a_section_finds_its_heading():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", TEXTS[page.resolve()], re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    sections = [
        (page.parent / target if target else page, anchor)
        for page, text in TEXTS.items()
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", text)
    ]
    assert len(sections) > len(TEXTS)
    assert [(page.name, anchor) for page, anchor in sections if anchor not in anchors(page)] == []

"""The examples in the docs and the docstrings are run, and their output is compared."""

import doctest
import re
import subprocess
import sys
from importlib import import_module

import pytest

import minesweeper
from tests.cli.command import ENVIRONMENT
from tooling.workspace import ROOT

PAGES = ("README.md", "docs/library.md")


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", text)


@pytest.mark.parametrize("page", PAGES)
def test_each_script_prints_what_stands_under_it(page, tmp_path):
    scripts = blocks(page, "python")
    assert scripts
    for script, output in scripts:
        (tmp_path / "mybot.py").write_text(script, encoding="utf-8")
        command = [sys.executable, "mybot.py"]
        printed = subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT, encoding="utf-8")
        assert printed == output


def test_the_shell_example_runs_the_first_bot(tmp_path):
    (tmp_path / "mybot.py").write_text(blocks("docs/library.md", "python")[0][0], encoding="utf-8")
    [(line, output)] = [block for block in blocks("docs/library.md", "sh") if block[1]]
    command = [sys.executable, "-m", *line.split()]
    printed = subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT, encoding="utf-8")
    assert printed == output


def test_the_interactive_examples():
    text = "\n".join(block for block, _ in blocks("docs/library.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "library.md", None, 0)
    results = [doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)]
    for module in ("minesweeper", "minesweeper.api.game", "minesweeper.api.position"):
        results.append(doctest.testmod(import_module(module)))
    assert all(result.attempted and not result.failed for result in results)


def test_every_name_is_there_and_is_documented():
    text = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    for name in minesweeper.__all__:
        assert getattr(minesweeper, name)
        assert re.search(rf"`{name}\b", text), name


def test_a_type_checker_sees_the_interface(tmp_path):
    script = tmp_path / "typed.py"
    script.write_text(
        "import minesweeper as ms\n"
        "def bot(position: ms.Position) -> ms.Cell:\n"
        "    return position.covered()[0]\n"
        "wins: int = ms.evaluate(bot, 'expert').wins\n"
        "ms.Game().open('a', 1)\n"
        "ms.Gaem()\n"
    )
    done = subprocess.run([sys.executable, "-m", "mypy", script], cwd=ROOT, capture_output=True)
    assert re.findall(rb"typed\.py:(\d): error", done.stdout) == [b"5", b"6"]


def test_every_link_in_the_docs_leads_somewhere():
    def anchors(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors(target), (page.name, path, anchor)

"""Every test asserts something, itself or through a helper. Found by reading the source."""

import ast
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
RAISING = {"pytest.raises", "pytest.warns", "pytest.fail"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def defined(tree):
    return [node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)]


def in_reach(module, trees):
    """The functions that a call in the module may mean, each with its own module. Fixtures may come from a conftest."""
    package = module.rpartition(".")[0] + "."
    conftests = [name for name in trees if name.endswith("conftest") and package.startswith(name[: -len("conftest")])]
    homes = [module, *conftests]
    reach = [(function.name, function, home) for home in homes for function in defined(trees[home])]
    for node in ast.walk(trees[module]):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                home = whole if whole in trees else node.module
                if home in trees:
                    reach += [
                        (alias.asname if f.name == alias.name and alias.asname else f.name, f, home)
                        for f in defined(trees[home])
                    ]
    return reach


def asserts(function, module, reach, seen=()):
    for node in ast.walk(function):
        if isinstance(node, ast.Assert) and not isinstance(node.test, ast.Constant | ast.Tuple):
            return True
        if isinstance(node, ast.Call):
            called = ast.unparse(node.func)
            helpers = [(f, home) for name, f, home in reach[module] if name == called.rpartition(".")[2]]
            if called in RAISING or any(
                asserts(helper, home, reach, (*seen, function)) for helper, home in helpers if helper not in seen
            ):
                return True
    return False


def without_assertion(sources):
    trees = {module: ast.parse(source) for module, source in sources.items()}
    reach = {module: in_reach(module, trees) for module in trees}
    return [
        f"{module}.{function.name}"
        for module, tree in trees.items()
        for function in defined(tree)
        if module.rpartition(".")[2].startswith("test_")
        and function.name.startswith("test")
        and not asserts(function, module, reach)
    ]


def test_every_test_asserts_something():
    sources = {
        ".".join(path.relative_to(TESTS).with_suffix("").parts): path.read_text(encoding="utf-8")
        for path in TESTS.rglob("*.py")
    }
    assert "generator.solver.test_effort" in sources
    assert without_assertion(sources) == []


HELPERS = {"support.judge": "def check(x): assert x\ndef show(x): print(x)"}


@pytest.mark.parametrize(
    "source",
    [
        "def test_it(): print(1 == 2)",
        "def test_it(): 1 == 2",
        "def test_it(): assert True",
        "def test_it(): assert (1 == 2, 'always true')",
        "def test_it(): 'assert x'  # assert x",
        "async def test_it(): pass",
        "class TestThing:\n  def test_it(self): pass",
        "def check(x): assert x\ndef test_it(): print(check)",
        "def ping(): pong()\ndef pong(): ping()\ndef test_it(): ping()",
        "from support.judge import show\ndef test_it(): show(1)",
        "from elsewhere import check\ndef test_it(): check(1)",
    ],
)
def test_a_test_that_cannot_fail_is_named(source):
    assert without_assertion(HELPERS | {"test_sample": source}) == ["test_sample.test_it"]


@pytest.mark.parametrize(
    "source",
    [
        "def test_it():\n  for x in (1, 2): assert x",
        "def test_it():\n  with pytest.raises(ValueError): int('')",
        "def inner(x): assert x\ndef outer(x): inner(x)\ndef test_it(): outer(1)",
        "from support.judge import check\ndef test_it(): check(1)",
        "from support.judge import check as verify\ndef test_it(): verify(1)",
        "from support import judge\ndef test_it(): judge.check(1)",
    ],
)
def test_a_test_that_asserts_passes(source):
    assert without_assertion(HELPERS | {"test_sample": source}) == []

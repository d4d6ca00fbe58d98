import pytest


@pytest.fixture
def printed(run, tmp_path):
    """Prints into a new folder, and gives that folder."""

    def print_kit(ruleset, *options):
        out = tmp_path / f"out{len(list(tmp_path.glob('out*')))}"
        done = run("print", ruleset, "--out", out, *options)
        assert done.exit_code == 0, done.output
        return out

    return print_kit


@pytest.fixture
def variant(write):
    """A ruleset that extends a bundled one with the given YAML, which starts on line 3."""
    return lambda base, text, name="house": write(f"{name}.yaml", f"name: {name}\nextends: {base}\n{text}\n")

"""The layers are held by import-linter, in `make lint`. These are the rules that it cannot state."""

from graphlib import TopologicalSorter

import grimp

import routepress
from games_in_words import ROOT


def test_imports_have_no_cycle():
    graph = grimp.build_graph("routepress", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_source_file_has_grown_into_several_jobs():
    files = [*(ROOT / "toolkit").rglob("*.py"), *(ROOT / "toolkit").rglob("*.js")]
    assert [file.name for file in files if file.read_bytes().count(b"\n") > 450] == []


def test_the_public_api_keeps_every_released_name():
    released = {"load", "score", "print_kit", "playtest", "RoutepressError", "Problem", "Result", "Ruleset"}
    assert released <= set(routepress.__all__) <= set(dir(routepress))

import re

import pytest
from playwright.sync_api import expect

import routepress
from phone import PATIENCE_MS, chromium, serving
from routepress.design.preview.server import create_app
from routepress.design.preview.watcher import Watcher

MINE = "# Mine.\nextends: north-america\ntitle: <b>Mine</b>\n"


@pytest.fixture
def preview(write):
    file = write("mine.yaml", "extends: avenue\n")
    return file, create_app(Watcher(str(file), ())).test_client()


def test_a_broken_save_shows_its_problem_and_keeps_the_last_good_pictures(preview):
    file, client = preview
    good = client.get("/state").json
    assert (good["problems"], client.get("/state").json["version"]) == ([], good["version"])
    file.write_text("extends: avenue\nplayers: {max: lots}\n")
    broken = client.get("/state").json
    assert [(problem["code"], problem["line"]) for problem in broken["problems"]] == [("wrong-type", 2)]
    assert (broken["pictures"], broken["drawn"]) == (good["pictures"], good["drawn"])
    assert b"<svg" in client.get("/pictures/0.svg").data
    file.write_text("extends: avenue\ntitle: Mended\n")
    assert client.get("/state").json["title"] == "Mended"


def test_a_parent_is_watched_too(preview, write):
    file, client = preview
    parent = write("parent.yaml", "extends: avenue\ntitle: First")
    file.write_text("extends: parent.yaml")
    assert client.get("/state").json["title"] == "First"
    parent.write_text("extends: avenue\ntitle: Second")
    assert client.get("/state").json["title"] == "Second"


def test_only_a_map_can_be_pinned(preview):
    _, client = preview
    assert client.post("/pin", json={"name": "A", "x": 1, "y": 1}).status_code == 409
    assert client.post("/pin", json={"name": "A"}).status_code == 400


def test_dragging_a_place_pins_it_in_the_file_and_the_page_follows_saves(write):
    file = write("mine.yaml", MINE)
    before = next(place for place in routepress.load(file).map.places if place.name == "Las Vegas")
    with serving(file, command="preview") as address, chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 900})
        page.set_default_timeout(PATIENCE_MS)
        page.goto(address)
        page.get_by_role("button", name="Move Las Vegas").hover()
        expect(page.get_by_role("heading", level=1)).to_have_text("<b>Mine</b>")
        spot = page.get_by_role("button", name="Move Las Vegas").bounding_box()
        page.mouse.down()
        page.mouse.move(spot["x"] + spot["width"] / 2 + 4, spot["y"] + spot["height"] / 2)
        with page.expect_response("**/pin"):
            page.mouse.up()
        after = next(place for place in routepress.load(file).map.places if place.name == "Las Vegas")
        assert (after.x - before.x, after.y - before.y) == pytest.approx((3, 0), abs=1)
        assert file.read_text().startswith(MINE)
        file.write_text(MINE + "rules: {peices: 40}")
        expect(page.get_by_role("listitem")).to_have_text([re.compile('Did you mean "pieces"[?]')])
        expect(page.get_by_alt_text("board")).to_be_visible()


def test_a_missing_parent_is_noticed_when_it_arrives(write):
    watcher = Watcher(str(write("mine.yaml", "extends: ./base.yaml")), ())
    assert [problem.code for problem in watcher.view().problems] == ["cannot-read"]
    write("base.yaml", "extends: avenue")
    assert watcher.view().problems == []

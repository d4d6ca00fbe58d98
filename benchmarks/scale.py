"""A map ten times North America's size against North America: time and memory should grow no faster."""

import json
import tempfile
from pathlib import Path

from measure import ROOT, ROUTEPRESS, compare, report

import routepress

COLUMNS, ROWS = 5, 2


def tiled(copies: list[tuple[int, int]]) -> tuple[dict, dict]:
    """The laid-out board repeated side by side, with its deck and a whole game on each copy."""
    one = routepress.load("north-america").to_json()
    played = routepress.score(ROOT / "examples" / "four-players.yaml")
    width, height = one["map"]["board"]["width"], one["map"]["board"]["height"]
    places, routes, tickets = [], [], []
    players = [{"name": player.name, "routes": [], "tickets": []} for player in played.players]
    for number, (column, row) in enumerate(copies):
        name = {place["name"]: f"{place['name'][:-1]}{number}" for place in one["map"]["places"]}
        for place in one["map"]["places"]:
            places.append(
                {
                    "name": name[place["name"]],
                    "x": place["x"] + column * width,
                    "y": place["y"] + row * height,
                }
            )
        for entries, originals in ((routes, one["map"]["routes"]), (tickets, one["tickets"])):
            entries += [entry | {"from": name[entry["from"]], "to": name[entry["to"]]} for entry in originals]
        for player, result in zip(players, played.players, strict=True):
            player["routes"] += [[name[end] for end in ends] for ends in result.details["routes"]]
            player["tickets"] += [[name[end] for end in ticket.ends] for ticket in result.tickets]
    size = {"width": width * (copies[-1][0] + 1), "height": height * (copies[-1][1] + 1)}
    one["map"] |= {"board": one["map"]["board"] | size, "places": places, "routes": routes}
    one["rules"]["pieces"] *= len(copies)
    one["deck"]["wild"] *= len(copies)
    one["deck"]["colors"] = {color: count * len(copies) for color, count in one["deck"]["colors"].items()}
    return one | {"tickets": tickets}, {"ruleset": "ruleset.yaml", "players": players}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, "one"), Path(scratch, "ten")]
        layouts = [[(0, 0)], [(column, row) for column in range(COLUMNS) for row in range(ROWS)]]
        for folder, copies in zip(folders, layouts, strict=True):
            folder.mkdir()
            for file, data in zip(("ruleset.yaml", "game.yaml"), tiled(copies), strict=True):
                (folder / file).write_text(json.dumps(data), encoding="utf-8")
        for command, arguments in {
            "validate": lambda folder: [folder],
            "score": lambda folder: [folder / "game.yaml"],
            "print": lambda folder: [folder, "--out", folder / "kit"],
        }.items():
            one, ten = compare(*([ROUTEPRESS, command, *arguments(folder)] for folder in folders), runs=3)
            note = " against ".join(
                f"{cost.seconds:.1f} s and {cost.megabytes:.0f} MB" for cost in (ten, one)
            )
            report(
                f"`{command}` of ten times North America, against once",
                ten.seconds / one.seconds,
                "x",
                10,
                note,
            )


if __name__ == "__main__":
    main()

import sys
from pathlib import Path
from typing import Any

import click

import routepress
from routepress.api.balancing import CHECK_GAMES
from routepress.api.playtesting import SEED
from routepress.cli import INTERRUPTED
from routepress.cli.common import allow_option, echo_json, echo_problems, json_option, problems_as_json
from routepress.design.balancing.outcome import outcome_text
from routepress.design.balancing.run import Progress
from routepress.design.balancing.search import ROUNDS
from routepress.simulation.wording import games_in_words

_COUNT = click.IntRange(min=1)
_GAMES_AN_UPDATE = 10


@click.command("balance")
@click.argument("ruleset")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="A folder for the new version.")
@click.option("--in-place", is_flag=True, help="Write into the ruleset's own files and tables instead.")
@click.option("--players", type=_COUNT, help="Players in a game.  [default: 4, or as near as allowed]")
@click.option(
    "--seed", type=int, default=SEED, show_default=True, help="The same seed gives the same changes."
)
@click.option("--games", type=_COUNT, default=CHECK_GAMES, show_default=True, help="Games in the last check.")
@click.option("--jobs", type=_COUNT, help="How many processes play.  [default: one for each core]")
@click.option("--bots", metavar="STYLE,...", help="The styles that share the seats, as for playtest.")
@click.option("--force", is_flag=True, help="Replace files that are in the --out folder.")
@json_option
@allow_option
def command(ruleset: str, out: Path | None, in_place: bool, as_json: bool, **run: Any) -> None:
    """Change a ruleset until a playtest has nothing to report.

    It leaves alone what the ruleset lists under `fixed`, and keeps comments. Ctrl-C keeps the best so far.
    """
    if in_place == bool(out):
        raise click.UsageError("Give either --out DIR or --in-place.")
    with problems_as_json(as_json):
        balanced = routepress.balance(ruleset, out, in_place=in_place, on_game=_show, **run)
    if balanced.interrupted and sys.stderr.isatty():
        click.echo(err=True)  # ends the line that counted the games
    if as_json:
        echo_json(balanced.to_json())
    else:
        click.echo(outcome_text(balanced))
        echo_problems(balanced.warnings)
    if balanced.interrupted:
        sys.exit(INTERRUPTED)


def _show(progress: Progress) -> None:
    """A terminal counts the games. A log gets a line for each round."""
    stage = f"Round {progress.round} of at most {len(ROUNDS)}" if progress.round else "Last check"
    if not sys.stderr.isatty():
        if progress.played == 1:
            click.echo(f"{stage}: {games_in_words(progress.games)}", err=True)
    elif (done := progress.played == progress.games) or progress.played % _GAMES_AN_UPDATE == 1:
        click.echo(f"\r{stage}: {progress.played:,} of {progress.games:,} games", err=True, nl=done)

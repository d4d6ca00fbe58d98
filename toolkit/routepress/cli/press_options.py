"""What `print` and `export` share. A printer's settings become options by way of their schema."""

from collections.abc import Callable
from typing import Any

import click

from routepress.errors import RoutepressError
from routepress.press.printer import SCHEMA, check_settings

Command = Callable[..., None]

only_option = click.option(
    "--only",
    multiple=True,
    metavar="PART,...",
    help="board, cards, tickets, reference, tokens, sheets, market, rules, changes, box or calibration.",
)


def setting_options(*keys: str) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for key in reversed(keys):
            schema = SCHEMA["properties"][key]
            kind = "PERCENT" if key == "scale" else "MM" if schema.get("type") == "number" else "SIZE"
            metavar = "|".join(map(str, schema.get("enum", [kind])))
            flag = "--" + key.replace("_", "-")
            command = click.option(flag, metavar=metavar, help=schema["description"], callback=_checked)(
                command
            )
        return command

    return add


def _checked(context: click.Context, option: click.Parameter, value: str | None) -> Any:
    try:
        return None if value is None else check_settings({option.name: value})[str(option.name)]
    except RoutepressError as error:
        raise click.BadParameter(str(error).removeprefix(f'"{option.name}" ')) from error


def show_progress(what: str, number: int, count: int) -> None:
    click.echo(f"[{number}/{count}] {what}", err=True)

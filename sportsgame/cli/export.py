"""`sportsgame export`: logs, standings and fixtures, for a wiki, a spreadsheet or a calendar."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from sportsgame.engine import Illegal, Malformed
from sportsgame.files import documents, league_reports, match_file, reports, story
from sportsgame.files.spreadsheets import SPREADSHEETS
from sportsgame.league.overview import Overview
from sportsgame.league.zones import read_zone
from sportsgame.steps import finish

from .game import game_option, open_game, use_sports


def _options(*more_formats: str) -> Callable[[Any], Any]:
    forms = click.Choice([*documents.FORMATS, *SPREADSHEETS, *more_formats], case_sensitive=False)
    form = click.option("--format", "form", type=forms, default="text", show_default=True)
    place = click.Path(path_type=Path, resolve_path=True)
    output = click.option("--output", "-o", type=place, metavar="FILE", help="Default: print it.")
    return lambda command: form(output(game_option(command)))


def _write(contents: str | bytes, output: Path | None) -> None:
    data = contents.encode() if isinstance(contents, str) else contents
    if output is None and data.startswith(b"PK\3\4") and sys.stdout.isatty():
        raise Malformed("A workbook cannot be shown here.", "Name a file for it with -o.")
    if output is None:
        click.echo(data, nl=False)
        return
    try:
        output.write_bytes(data)
    except OSError as error:
        raise Malformed(f"Cannot write {output}: {error.strerror}.") from None


@click.group()
def export() -> None:
    """Write out a match, a table or fixtures."""


@export.command()
@click.argument("which", metavar="NUMBER|FILE")
@click.option("--story", "scene_alone", is_flag=True, help="The poses, speech and results alone.")
@_options("jsonl")
def match(which: str, scene_alone: bool, form: str, output: Path | None, game: Path | None) -> None:
    """A match's report and log. The format jsonl is its match file."""
    if scene_alone and form == "jsonl":
        raise Malformed("A match file is always the whole match.", "Leave out --story.")
    numbered = which.lstrip("#").isdigit()
    if not numbered:
        use_sports(game)
    log = _stored(which, game) if numbered else match_file.read(Path(which))
    if form == "jsonl" and not log.finished:
        raise Illegal("A match file holds the dice seed, so it waits for full time.")
    with match_file.telling(which):
        if form == "jsonl":
            contents: str | bytes = match_file.dumps(log)
        elif form in SPREADSHEETS:
            table = story.story_table(log) if scene_alone else reports.log_table(log)
            contents = SPREADSHEETS[form](table)
        else:
            document = story.story(log) if scene_alone else reports.full_log(log)
            contents = documents.render(document, form)
    _write(contents, output)


def _stored(number: str, game: Path | None) -> match_file.MatchLog:
    open_game(game)
    from sportsgame.store import matches  # models need Django to be set up

    row = matches.find(number)
    if not row.setup:
        raise Illegal(f"Match {row.id} has not kicked off yet.")
    return matches.log_of(row)


def _league(name: str, game: Path | None) -> Overview:
    open_game(game)
    from sportsgame.store import leagues, overviews

    return overviews.overview(leagues.find(name))


def _calendar(name: str, game: Path | None) -> bytes:
    open_game(game)
    from sportsgame.store import calendars, leagues

    return finish(calendars.calendar(leagues.find(name)))


@export.command()
@click.argument("league", default="")
@_options()
def standings(league: str, form: str, output: Path | None, game: Path | None) -> None:
    """A league's table."""
    found = _league(league, game)
    if form in SPREADSHEETS:
        _write(SPREADSHEETS[form](league_reports.standings_table(found)), output)
    else:
        _write(documents.render(league_reports.standings(found), form), output)


@export.command()
@click.argument("league", default="")
@click.option("--timezone", "zone", default="UTC", show_default=True, help="For the dates.")
@_options("ics")
def fixtures(league: str, zone: str, form: str, output: Path | None, game: Path | None) -> None:
    """A league's fixtures and results. The format ics is iCalendar."""
    zone = read_zone(zone, "UTC", time.time())
    if form == "ics":
        _write(_calendar(league, game), output)
        return
    found = _league(league, game)
    if form in SPREADSHEETS:
        _write(SPREADSHEETS[form](league_reports.fixtures_table(found, zone)), output)
    else:
        _write(documents.render(league_reports.fixtures(found, zone), form), output)

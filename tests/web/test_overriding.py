"""Templates and static files are Django's."""

import re

import pytest
from django.contrib.staticfiles import finders


def test_a_page_links_to_static_files_that_django_finds(game, client):
    linked = re.findall(r'"/static/([^"]+)"', client.get("/sports/play/").text)
    assert "sportsgame/play.js" in linked
    assert all(map(finders.find, linked))


def test_a_games_static_file_replaces_ours_at_the_first_address_too(
    game, client, settings, tmp_path
):
    assert b"--" in client.get("/sports/assets/site.css").getvalue()
    (tmp_path / "sportsgame").mkdir()
    (tmp_path / "sportsgame/site.css").write_text("body { color: teal }")
    settings.STATICFILES_DIRS = [tmp_path]
    assert client.get("/sports/assets/site.css").getvalue() == b"body { color: teal }"


@pytest.mark.parametrize("name", ["nothing.js", "..", "..%2Furls.py"])
def test_that_address_gives_nothing_else(game, client, name):
    assert client.get(f"/sports/assets/{name}").status_code == 404


def test_a_games_language_does_not_change_the_numbers_that_scripts_read(game, client, settings):
    ref = game.player("Ref", "Builder")
    for line in (
        "found A",
        "found B",
        "new Cup = knockm",
        "enter = all",
        "start = 2031-01-10 20:00",
    ):
        ref.do(f"+league/{line}")
    settings.LANGUAGE_CODE, settings.USE_THOUSAND_SEPARATOR = "de", True
    assert 'data-when="1925841600.0"' in client.get("/sports/league/cup/").text


def test_the_pages_link_home_and_fit_inside_the_games_own_template(
    game, client, settings, tmp_path
):
    assert '<a class="brand" href="/">' in client.get("/sports/").text
    (tmp_path / "sportsgame").mkdir()
    (tmp_path / "sportsgame/base.html").write_text('{% extends "sportsgame/in_website.html" %}')
    engine = settings.TEMPLATES[0]
    settings.TEMPLATES = [{**engine, "DIRS": [tmp_path, *engine["DIRS"]]}]
    for path, own in (("", "Play now"), ("play/", "sportsgame/play.js"), ("match/9/", "Not here")):
        page = client.get(f"/sports/{path}").text
        assert "website/css/website.css" in page and "sportsgame/site.css" in page and own in page

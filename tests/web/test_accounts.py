"""Logging in, signing up and logging out."""

import pytest
from django.test import Client
from evennia.accounts.models import AccountDB
from evennia.server.models import ServerConfig

GOOD = {"name": "Newcomer", "password": 'two "odd" words 99'}


@pytest.fixture
def browser(game):
    return Client(enforce_csrf_checks=True, headers={"Sec-Fetch-Site": "same-origin"})


def post(browser, address, **fields):
    return browser.post(f"/sports/play/{address}", {**GOOD, **fields}).json()["errors"]


def logged_in(browser):
    return browser.get("/sports/play/session.json").json()["account"]


def test_signing_up_makes_a_character_and_the_same_words_log_in_again(browser):
    assert post(browser, "signup") == {} and logged_in(browser)
    assert [each.key for each in AccountDB.objects.get(username="Newcomer").characters] == [
        "Newcomer"
    ]
    assert browser.post("/sports/play/logout").status_code == 200 and not logged_in(browser)
    assert post(browser, "login", name=" newcomer ") == {} and logged_in(browser)


@pytest.mark.parametrize(
    ("fields", "faulty"),
    [
        ({"name": " "}, ["name"]),
        ({"name": "x" * 200}, ["name"]),
        ({"name": "a\0b", "password": ""}, ["name", "password"]),
        ({"password": "123"}, ["password"]),
    ],
)
def test_a_fault_is_named_by_its_field(browser, fields, faulty):
    assert list(post(browser, "signup", **{"password": "two words 99", **fields})) == faulty
    assert not logged_in(browser)


def test_the_games_bans_and_closed_registration_hold(browser, settings):
    post(browser, "signup")
    browser.post("/sports/play/logout")
    ServerConfig.objects.conf("server_bans", [("newcomer", "", None, "", "")])
    assert "banned" in post(browser, "login")["form"]
    ServerConfig.objects.conf("server_bans", delete=True)
    settings.NEW_ACCOUNT_REGISTRATION_ENABLED = False
    assert "no new accounts" in post(browser, "signup", name="Another")["form"]
    assert "Sign up" not in browser.get("/sports/play/").text


@pytest.mark.parametrize("address", ["play/login", "play/signup", "play/logout", "answer"])
@pytest.mark.parametrize("site", ["cross-site", "same-site", None])
def test_another_sites_post_is_refused(game, address, site):
    forged = Client(enforce_csrf_checks=True, headers={"Sec-Fetch-Site": site} if site else {})
    assert forged.post(f"/sports/{address}", GOOD).status_code == 403


def test_the_released_way_of_logging_out_still_works(game):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(game.player("Ana").account)
    token = browser.get("/sports/play/session.json").json()["token"]
    assert browser.post("/sports/play/logout", headers={"X-CSRFToken": token}).json() == {}
    assert not logged_in(browser)

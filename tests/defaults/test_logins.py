"""Bans and throttles on the web, where every visitor seems to have the Portal's address."""

import re

import pytest
from django.core.cache import caches
from django.test import Client
from evennia.server.models import ServerConfig

PASSWORD = "chalk-and-turf-9"


@pytest.fixture(autouse=True)
def _no_earlier_failures(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    caches["throttle"].clear()


def post(address, name, password=PASSWORD, **about):
    browser = Client(headers={"Sec-Fetch-Site": "same-origin"}, **about)
    answer = browser.post(f"/sports/play/{address}", {"name": name, "password": password})
    return answer.json()["errors"].get("form", "")


def ban(name="", address=None):
    ServerConfig.objects.conf(
        "server_bans", [(name, address or "", address and re.compile(address), "", "")]
    )


def test_the_proxys_address_throttles_nobody(game):
    names = [f"Person{letter}" for letter in "abcdef"]
    assert [post("signup", name) for name in names] == [""] * 6
    assert all("incorrect" in post("login", name, "wrong") for name in names[:5])
    assert post("login", names[5]) == ""
    for _ in range(4):
        post("login", names[0].upper(), "wrong")
    assert "Too many" in post("login", names[0]) and post("login", names[1]) == ""


def test_a_sign_up_after_failed_logins_works_and_says_so(game):
    for _ in range(6):
        said = post("login", "Nobody", "wrong", REMOTE_ADDR="127.0.0.9")
    assert "Too many" in said and post("signup", "Nobody", REMOTE_ADDR="127.0.0.9") == ""


def test_a_banned_account_is_a_stranger_to_the_pages_and_is_logged_out(game, apart, client):
    ana, _ = apart
    game.kick_off("tackleball private=on", [ana], [])
    client.force_login(ana.account)
    assert client.get("/sports/match/1/").status_code == 200
    ban("ana")
    assert client.get("/sports/match/1/").status_code == 404
    assert client.get("/sports/play/session.json").json()["account"] is False


@pytest.mark.parametrize("terms", [{"name": "ana"}, {"address": "127.0.0.1"}])
def test_a_login_that_gives_no_password_is_checked_for_bans_too(game, terms):
    ana = game.player("Ana")
    ana.log_out()
    ban(**terms)
    with game._one_turn():
        ana.session.sessionhandler[ana.session.sessid] = ana.session
        ana.session.sessionhandler.login(ana.session, ana.account)
    assert "You have been banned." in ana.heard() and not ana.account.sessions.count()

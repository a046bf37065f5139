"""The routes. A game mounts them with `path("sports/", include("sportsgame.web.urls"))`."""

from django.urls import path, re_path

from . import accounts, desk, pages, play, rendering

app_name = "sportsgame"
_ID = r"(?P<number>[0-9]{1,9})"

urlpatterns = [
    path("", pages.index, name="index"),
    path("index.json", pages.index_json, name="index-json"),
    re_path(rf"^match/{_ID}/$", pages.match, name="match"),
    re_path(rf"^match/{_ID}\.json$", pages.match_json, name="match-json"),
    re_path(rf"^match/{_ID}\.jsonl$", pages.match_download, name="match-file"),
    path("league/<slug:slug>/", pages.league, name="league"),
    path("league/<slug:slug>.json", pages.league_json, name="league-json"),
    path("league/<slug:slug>.ics", pages.league_calendar, name="league-calendar"),
    re_path(rf"^player/{_ID}/$", pages.player, name="player"),
    re_path(rf"^player/{_ID}\.json$", pages.player_json, name="player-json"),
    path("club/<slug:slug>/", pages.club, name="club"),
    path("club/<slug:slug>.json", pages.club_json, name="club-json"),
    path("answer", desk.answer, name="answer"),
    path("play/", play.page, name="play"),
    path("play/session.json", play.session, name="session"),
    path("play/login", accounts.log_in, name="login"),
    path("play/signup", accounts.sign_up, name="signup"),
    path("play/logout", accounts.log_out, name="logout"),
    re_path(r"^assets/(?P<name>[\w-]+\.\w+)$", rendering.asset, name="asset"),
]

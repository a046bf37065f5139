"""Django's admin lists matches, clubs and leagues. Commands change them, since they keep the rules.

A match's setup and lobby are never shown: they hold the seed of its dice.
"""

from datetime import UTC, datetime
from typing import Any

from django.contrib import admin

from .models import Club, Fixture, League, MatchRow, Member


class _ReadOnly:
    def has_add_permission(self, *args: Any, **kwargs: Any) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


@admin.register(MatchRow)
class MatchAdmin(_ReadOnly, admin.ModelAdmin):
    list_display = fields = (
        "id", "sport", "home", "away", "score", "phase", "how", "private", "practice", "opened",
    )  # fmt: skip
    list_filter = ("sport", "phase", "private", "practice")
    search_fields = ("home", "away")

    def get_queryset(self, request: Any) -> Any:
        return super().get_queryset(request).defer("setup", "lobby", "gathering")

    def score(self, match: MatchRow) -> str:
        return f"{match.home_score}-{match.away_score}"

    @admin.display(ordering="made")
    def opened(self, match: MatchRow) -> str:
        return f"{datetime.fromtimestamp(match.made, UTC):%Y-%m-%d %H:%M} UTC"


class _Members(_ReadOnly, admin.TabularInline):
    model = Member
    fields = ("name", "captain", "stats")


@admin.register(Club)
class ClubAdmin(_ReadOnly, admin.ModelAdmin):
    list_display = fields = ("name", "players")
    search_fields = ("name", "members__name")
    inlines = (_Members,)

    def get_queryset(self, request: Any) -> Any:
        return super().get_queryset(request).prefetch_related("members")

    def players(self, club: Club) -> int:
        return len(club.members.all())


class _Fixtures(_ReadOnly, admin.TabularInline):
    model = Fixture
    fields = ("number", "round", "home", "away", "match")

    def get_queryset(self, request: Any) -> Any:
        return super().get_queryset(request).select_related("home", "away", "match")


@admin.register(League)
class LeagueAdmin(_ReadOnly, admin.ModelAdmin):
    list_display = ("name", "sport", "started", "champion")
    list_filter = ("sport", "started")
    list_select_related = ("champion",)
    fields = (*list_display, "season", "settings")
    search_fields = ("name",)
    inlines = (_Fixtures,)

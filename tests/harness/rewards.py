"""A game's start-up module. It counts full times in the database, as a reward would."""

from evennia.server.models import ServerConfig

from sportsgame.mud.signals import match_finished


def reward(sender, script, **more):
    key = f"reward-{script.match_id}"
    ServerConfig.objects.conf(key, (ServerConfig.objects.conf(key) or 0) + 1)


def at_server_start():
    match_finished.connect(reward)

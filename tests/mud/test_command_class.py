"""Our commands are built on the game's COMMAND_DEFAULT_CLASS."""


def test_the_games_at_pre_cmd_stops_commands_verbs_and_clicks(game):
    ana = game.player("Ana")
    ana.do("+match/practice tackleball")
    match = ana.match
    ana.character.db.asleep = True
    for line in ("look", "+match/practice knockm", "+sport", "+league", "+navi", "ruck", "+ruck"):
        assert ana.do(line) == "You are asleep."
    click = {"match": match.match_id, "prompt": 0, "command": "ruck"}
    assert ana.send("sport_move", **click) == "You are asleep."
    ana.character.db.asleep = False
    assert "Ana checks" in ana.do("ruck")


def test_its_hooks_have_what_its_parse_sets_and_its_methods_are_not_switches(game):
    ana = game.player("Ana")
    ana.do("+sport/prefs prose=on")
    assert ana.character.ndb.last_left_side == "prose"
    assert "There is no switch called 'chores'." in ana.do("+sport/chores")

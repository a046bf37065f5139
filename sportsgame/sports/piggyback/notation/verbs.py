"""Piggyback's verbs, and their help."""

from sportsgame.engine import Verb

_RISK = "If it needs a roll you are shown the chance and asked first; end with ! to skip that."

VERBS = (
    Verb(
        "move",
        "move <figure> to <square> [via <square> ...]\nmove <figure> to ball\n"
        "move <figure> to goal",
        "Take the safest path to a square, to the loose ball, or to the end zone. A prone figure "
        "stands up first, and a rider steps off. Leave the figure out to go on with the one that "
        f"is acting. {_RISK}",
        ("mv",),
    ),
    Verb("step", "step <figure> <square> ...", f"Walk exactly these squares, in order. {_RISK}"),
    Verb("stand", "stand <figure>", "Stand up, for 3 movement, and stay in the square."),
    Verb(
        "block",
        "block <figure> [at <opponent>]",
        "Hit a standing neighbour, as the figure's whole action. The stronger side, counting "
        "assists, gets more dice and picks one. Type targets to see who can be blocked.",
    ),
    Verb(
        "blitz",
        "blitz <figure> at <opponent> [from <square>]\nblitz <figure>",
        "Once a turn: move, block for 1 movement, and move on if you wish. With only a figure, "
        f"it declares the action. {_RISK}",
    ),
    Verb(
        "pass",
        "pass <figure> to <team-mate or square> [from <square>]\npass <figure>",
        "Once a turn: move, then throw. A loose ball is fetched on the way. With only a figure, "
        f"it declares the action, which you must do before that figure rolls any die. {_RISK}",
    ),
    Verb(
        "handoff",
        "handoff <figure> to <team-mate> [from <square>]\nhandoff <figure>",
        "Once a turn: move next to a team-mate and give them the ball, which they must catch. It "
        f"also works within a pair, either way. With only a figure, it declares. {_RISK}",
        ("hand-off",),
    ),
    Verb(
        "foul",
        "foul <figure> at <opponent> [from <square>]\nfoul <figure>",
        "Once a turn: move, then kick an opponent who is down. A double sends the fouler off and "
        f"ends your turn. With only a figure, it declares the action. {_RISK}",
    ),
    Verb(
        "climb",
        "climb <rider> [on <carrier>]",
        "Walk to a carrier and climb on, for 3 movement and a dodge if marked. It ends the "
        "rider's movement. A team has one climb or lift a turn.",
    ),
    Verb(
        "lift",
        "lift <carrier> [<rider>]",
        "Walk to a rider and lift him, for 3 movement and 1 for each opponent marking him. Nobody "
        "dodges, and the carrier may move on. A team has one climb or lift a turn.",
    ),
    Verb(
        "dismount",
        "dismount <rider> to <square>",
        "Step off, and go on to any square in reach. Being carried has cost the rider nothing.",
    ),
    Verb("done", "done [<figure>]", "Finish your set-up; or in a turn, finish a figure's action."),
    Verb("endturn", "endturn", "End your team's turn.", ("et",)),
    Verb("yes", "yes", "Make the move that you were shown; or re-roll; or follow up.", ("y",)),
    Verb("no", "no", "Drop the move that you were shown; or accept a roll; or stay."),
    Verb("reroll", "reroll", "Spend a team re-roll on the roll just made. You have one a turn."),
    Verb("accept", "accept", "Let a roll stand, or let a pass go by."),
    Verb("pick", "pick <face>", "Choose a block die, if your orders say to ask."),
    Verb("push", "push <square>", "Choose where a push goes, if your orders say to ask."),
    Verb("follow", "follow", "Step into the square that you have pushed an opponent out of."),
    Verb("stay", "stay", "Do not follow up a push."),
    Verb("intercept", "intercept <figure>", "Choose who intercepts, if your orders say to ask."),
    Verb("roster", "roster <name>", "Choose your team. Type rosters to compare them."),
    Verb("receive", "receive", "After winning the toss, have the other team kick off."),
    Verb("kick", "kick [<square>]", "Aim the kick-off. After winning the toss, choose to kick."),
    Verb("touchback", "touchback <figure>", "Give the ball to a figure after a wild kick-off."),
    Verb("setup", "setup <formation>", "Line up as a wedge, a wall, spread or deep; then done."),
    Verb(
        "place",
        "place <figure> <square>\nplace <figure> for <figure>\nplace <figure> bench",
        "Change your set-up: move a figure, swap two, or take one off. Three must be in the "
        "centre of your line, and each wide zone takes one in sevens and two in elevens.",
    ),
    Verb(
        "order",
        "order <name> <value>",
        "Give a standing order, such as order reroll always, order push ask or order risk 80. "
        "Type orders to see them all.",
        kind="free",
    ),
    Verb(
        "assign",
        "assign <figure> ... to <friend>\nassign <figure> as <friend>",
        "As coach, hand figures to a friend on your team, or back to yourself. You can still "
        "move any of them, and only you end the turn. With as, the figure is also their own "
        "character: see help become.",
        kind="free",
    ),
    Verb(
        "become",
        "become <figure>\nbecome nobody",
        "Be one of your team's figures. It goes by your name for the rest of the match, you play "
        "it, and its feats are yours. It keeps its own stats and its number.",
        kind="free",
    ),
    Verb("orders", "orders", "Your standing orders, and what else they could be.", kind="query"),
    Verb("board", "board", "The board, with its key.", kind="query"),
    Verb(
        "near",
        "near <figure, square or ball>",
        "Who and what is around a figure or a square, with distances.",
        kind="query",
    ),
    Verb(
        "reach",
        "reach <figure> [<square>]",
        "Where a figure can go, and at what risk; or its path to one square. It works for "
        "opponents too.",
        kind="query",
    ),
    Verb(
        "targets",
        "targets [<figure>]",
        "Who can be blocked now, with the odds; for one figure, also its blitzes, fouls, passes "
        "and mounts.",
        kind="query",
    ),
    Verb("team", "team [<team>]", "A team's figures: places, stats and skills.", kind="query"),
    Verb("rosters", "rosters [<name>]", "The teams that a coach can choose.", kind="query"),
)

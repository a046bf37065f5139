"""The verbs, and their help."""

from sportsgame.engine import Verb

VERBS = (
    Verb(
        "move",
        "move <band>",
        "Take your turn's free move, one band either way. Name a band by colour (red near, or "
        "rn), or type forward or back.",
    ),
    Verb(
        "dash",
        "dash [<band>] [with <skill>]",
        "Spend your action on an extra move, by default forward. It takes one hit on Speed, or "
        "on Affinity with Shift.",
    ),
    Verb(
        "shoot",
        "shoot [<band>] [with <skill>]",
        "Shoot at goal, or into a band, with Sense or Charm. Your hits are the power and the "
        "greatest distance. Opponents on the way intercept by meeting the power.",
    ),
    Verb(
        "pass",
        "pass [with <skill>]",
        "Shoot the bomb to your team-mate, who needs one hit on Info or Speed to catch it.",
    ),
    Verb(
        "tackle",
        "tackle [<player or summon>] [with <skill>]",
        "Tackle in your band with Strength or Bravery, against Coding or Stamina. You win a tie. "
        "The margin is damage to their goalie; a holder may give up the bomb instead.",
    ),
    Verb(
        "grab",
        "grab [with <skill>]",
        "Pick up a loose bomb in your band, for free. With an opponent there it takes your action "
        "and a contest of Info or Speed, which you win on a tie.",
    ),
    Verb(
        "chip",
        "chip <name> [<target>]\nchip <name> <target> to <band>",
        "Play a chip, as your action unless it is Simple. The target is goal, a band, a player, a "
        "summon, bomb or me; leave it out for the obvious one. A push may say where to.",
    ),
    Verb(
        "power",
        "power warp <band>\npower refresh <chip>\npower reconfig <chip> for <chip>[, ...]",
        "Use a power. It takes no action, but lowers a skill by 1: Speed for Warp, and Info for "
        "Refresh and Reconfig.",
    ),
    Verb(
        "element",
        "element [<band>]",
        "Roll Affinity to mark your band or the next with your element. Two hits make the mark a "
        "light hazard, which strikes anyone who enters.",
    ),
    Verb(
        "goalie",
        "goalie chip <name> [<target>]\ngoalie element [<band>]\ngoalie power <name> ...",
        "Spend your action to have the goalie use your chip or element from your own Far band, "
        "with either Navi's skills, powers and programs.",
    ),
    Verb("endturn", "endturn", "End your turn. It ends by itself after your move and your action."),
    Verb("intercept", "intercept [with <skill>]", "When asked, go for a shot: Info or Speed."),
    Verb("catch", "catch [with <skill>]", "When asked, catch a pass: one hit on Info or Speed."),
    Verb("letgo", "letgo", "When asked to intercept or catch, leave the bomb alone."),
    Verb("resist", "resist [with <skill>]", "When asked, meet a tackle with Coding or Stamina."),
    Verb(
        "parry",
        "parry [<chip>]",
        "When asked, meet a tackle with Strength, or with a Blade or Impact chip. The loser takes "
        "all the winner's hits, and the tackler wins a tie.",
    ),
    Verb("pay", "pay", "When asked after a tackle, keep the bomb: your goalie takes the damage."),
    Verb("yield", "yield", "When asked after a tackle, give up the bomb and take no damage."),
    Verb(
        "recover",
        "recover hp\nrecover chips [<chip>, ...]\nrecover skills [<skill>, ...]",
        "After a goal, choose A (hp), B (re-arm used chips) or C (undo skill reductions). With two "
        "Navis, end the line with: as <name>.",
    ),
    Verb(
        "swap",
        "swap <chip> for <chip>[, ...]",
        "After a goal and before you recover, swap unused chips with your pack or your team-mate.",
    ),
    Verb(
        "order",
        "order <reaction> <order> [as <name>]",
        "Set a standing order, at any time: order tackled ask. Type orders to see them all.",
        kind="free",
    ),
    Verb("orders", "orders", "Show your standing orders, and their choices.", kind="query"),
    Verb(
        "folder",
        "folder [<player or chip>]",
        "Show a Navi as it stands in this match, with its chips; or read one of those chips.",
        kind="query",
    ),
)

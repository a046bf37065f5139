"""The verbs, and their help."""

from sportsgame.engine import Verb

VERBS = (
    Verb(
        "check",
        "+check\n+check <attribute> [+ <attribute>] [at <difficulty>] [= <receiver>]\n"
        "+check/<move> <attribute> [+ <attribute>] at <difficulty>",
        "Make a check as the rule sheet writes it: the attributes tell which move you mean. "
        "Alone, it makes the one roll awaited from you. With penalties on, a wrong check is "
        "rolled and counts, unless the referee calls it; name the move if it is unclear.",
    ),
    Verb("ruck", "ruck", "Contest a loose ball: endurance + courage at 7, or 6 after your tackle."),
    Verb("run", "run", "Run 10m: agility + reflex at 7. Fail, and the ball is loose."),
    Verb(
        "tackle",
        "tackle",
        "Stop the runner, and ruck with an advantage: muscle at 5 + the run's successes. "
        "Nobody tries two tackles in a row.",
    ),
    Verb("letgo", "letgo", "Decline a tackle or an interception. Team-mates may still try it."),
    Verb(
        "pass",
        "pass [<team-mate>]",
        "Pass 5m upfield: coordination + perception at 6. It must then be caught, by the "
        "team-mate you name or else by the first to try.",
    ),
    Verb("catch", "catch", "Catch a pass: coordination + insight at 10 - the pass's successes."),
    Verb(
        "intercept",
        "intercept",
        "Steal a pass by beating the catcher: coordination + insight at 6 + the pass's successes.",
    ),
    Verb("kick", "kick", "Give up the ball for 10m a success: coordination + muscle at 6."),
    Verb(
        "dropgoal",
        "dropgoal",
        "Kick for 3 points from within 35m: coordination at 10, and 1 easier for each 5m closer.",
    ),
    Verb(
        "convert",
        "convert",
        "Kick for 2 more points after a try: coordination + attention at 10 - the try's successes.",
    ),
    Verb("penaltykick", "penaltykick", "Kick a penalty, for 3: coordination + attention at 7."),
    Verb(
        "order",
        "order <roll> auto\norder <roll> ask",
        "Have a forced roll made for you, or be asked again. The rolls are ruck, tackle, catch, "
        "intercept and convert, or all.",
        kind="free",
    ),
    Verb("orders", "orders", "See which rolls are made for you.", kind="query"),
)

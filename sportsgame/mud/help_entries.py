"""A help entry for each sport, which says where to begin."""

from sportsgame.engine.sport.registry import NONE_OFFERED, all_sports

HELP_ENTRY_DICTS = [
    {
        "key": sport.key,
        "category": "Sports",
        "text": (
            f"{sport.title}: {sport.tagline}.\n\n"
            f"To play now against bots, type +match/practice {sport.key}\n"
            f"For its rules and verbs, type +sport/rules {sport.key}\n"
            "During a match, each verb has help of its own on the pitch."
        ),
    }
    for sport in all_sports()
] or [{"key": "sports", "text": NONE_OFFERED}]  # Evennia logs an empty list as an error

import hashlib
import hmac
from collections import Counter

from sportsgame.engine.model.dice import FairDice


def test_the_recipe_in_the_docs_gives_the_same_faces():
    def face(counter):
        digest = hmac.new(b"seed", f'["owl","caf\\u00e9"]:{counter}:0'.encode(), hashlib.sha256)
        return int(digest.hexdigest()[:16], 16) % 10 + 1

    assert FairDice("seed", ["owl", "caf\u00e9"]).roll(20, 10) == [face(n) for n in range(20)]


def test_every_word_changes_the_dice():
    rolls = {
        tuple(FairDice("seed", words).roll(12, 10))
        for words in ([], ["a", "b"], ["ab"], ["b", "a"])
    }
    assert len(rolls) == 4


def test_faces_are_even():
    counts = Counter(FairDice("even").roll(20_000, 10))
    chi_squared = sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 11))
    assert chi_squared < 27.9  # exceeded by fair dice one time in a thousand

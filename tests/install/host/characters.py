"""A game's `typeclasses/characters.py`, built from three other contribs."""

from evennia.contrib.game_systems.turnbattle.tb_basic import TBBasicCharacter
from evennia.contrib.rpg.rpsystem import ContribRPCharacter
from evennia.contrib.rpg.traits import TraitHandler
from evennia.utils import lazy_property


class Character(ContribRPCharacter, TBBasicCharacter):
    @lazy_property
    def traits(self):
        return TraitHandler(self)

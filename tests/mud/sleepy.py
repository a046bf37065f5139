"""A game's own COMMAND_DEFAULT_CLASS, which the tests' settings name."""

from evennia.commands.default.muxcommand import MuxCommand


class SleepyCommand(MuxCommand):
    def at_pre_cmd(self):
        if self.caller.attributes.get("asleep"):
            self.msg("You are asleep.")
            return True
        return False

    def at_post_cmd(self):
        self.caller.ndb.last_left_side = getattr(self, "lhs", None)

    def do_chores(self):
        """It is no switch of ours."""

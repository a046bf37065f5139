"""The Portal's end of its link to a Server that `sportsgame serve` looks after."""

from sportsgame.mud.protocols import AMP


class SupervisedAMP(AMP):
    """Leaves it to `sportsgame serve` to start the Server again after a reload."""

    def start_server(self, server_twistd_cmd: list[str]) -> None:
        """Do nothing."""

"""Links and files for a game that is over. Bytes cross as base64."""

from base64 import b64encode

from ..records.link import board_link, replay_link
from ..rules.record import Record
from . import play, viewer
from .describe import Json


class Sharing:
    # Kept, since a link or a file can replace the game while its dialog is open.
    _record: Record
    _mode: int | None

    def begin(self, of_replay: bool) -> Json:
        """For the game in the viewer, or else the live one."""
        self._mode = viewer.commands.mode if of_replay else None
        if of_replay:
            game, self._record = viewer.commands.replay.final, viewer.commands.replay.record
        else:
            game = play.commands.session.game
            self._record = game.record
        return {"board": board_link(game), "replay": replay_link(game.record)}

    def file(self, extension: str) -> str:
        from ..formats import evf_writer, mbf  # Most people only copy a link.

        record = self._record
        assert record.layout
        if extension == "evf":
            return b64encode(evf_writer.write(record, self._mode)).decode()
        return b64encode(mbf.write(record.layout)).decode()


commands = Sharing()

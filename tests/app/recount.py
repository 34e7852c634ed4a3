"""All that a browser has kept, and its figures counted plainly from the records alone."""

from datetime import date, timedelta
from functools import cached_property, lru_cache

from minesweeper.records.category import Category
from minesweeper.records.codec import decode
from minesweeper.records.journal import read_journal
from minesweeper.records.ranking import is_ranked
from minesweeper.rules.game import GameState

DAY = timedelta(1)


@lru_cache(1000)
def _finished(record):
    return GameState(decode(record))


@lru_cache(1000)
def _unfinished(head, *moves):
    return GameState(read_journal({"head": head, "moves": list(moves)}))


def played(stored):
    if "record" in stored:
        return _finished(stored["record"])
    return _unfinished(stored["head"], *stored["moves"])


def category(record):
    return str(Category.of(record))


def family(name):
    return name.split("--")[0]


def position(game):
    """Its mines, its open cells, and whether a move has ended it."""
    has_ended = game.board.outcome == "won" or bool(game.board.exploded)
    return game.record.layout.mines, game.view.opened, has_ended


class Kept:
    def __init__(self, profile):
        tables = profile.tables
        self.owed = profile.local.values_of("owed-game:")
        self.records = dict(tables["games"].items())
        finished = [{"id": name, "record": record} for name, record in self.records.items()]
        pieces = tables["moves"].items()
        unfinished = [
            {**heading, "moves": [piece for key, piece in pieces if key[0] == name]}
            for name, heading in tables["unfinished"].items()
            if "head" in heading
        ]
        self.games = [(game["id"], played(game)) for game in finished + unfinished]
        self.all = self.games + [(game["id"], played(game)) for game in self.owed]
        self.times = tables["times"].getAll()
        self.seen = tables["seen"].getAll() + profile.local.values_of("owed-sighting:")

    def lacks(self, positions, without=()):
        """Those of the positions that no game has come to, leaving out the games with some ids."""
        found = {}
        for name, game in self.all:
            if game.record.layout and name not in without:
                found.setdefault(game.record.layout.mines, []).append(position(game))

        def is_kept(mines, opened, has_ended):
            if has_ended:
                return (mines, opened, True) in found.get(mines, ())
            return any(opened & more == opened for _, more, _ in found.get(mines, ()))

        return {one for one in positions if not is_kept(*one)}

    @cached_property
    def _history(self):
        return list(self._ranked_games())

    def _ranked_games(self):
        """Each finished game in order of its end, with its category and whether it is ranked."""
        games = [(name, game) for name, game in self.games if game.board.outcome]
        stored = {family(name) for name, _ in games}
        late = {
            family(n): (n, game) for n, game in self.all[len(self.games) :] if game.board.outcome
        }
        games += [entry for name, entry in late.items() if name not in stored]
        games.sort(key=lambda entry: entry[1].record.order or entry[1].record.ended)
        for index, (name, game) in enumerate(games):
            if self._was_known(name, game, games[:index]):
                yield game, category(game.record).rsplit("/", 1)[0] + "/given", False
            else:
                yield game, category(game.record), is_ranked(game)

    def _was_known(self, name, game, earlier):
        layout, is_daily = game.record.layout, game.record.origin == "daily"
        same_board = [other for other, one in earlier if one.record.layout.mines == layout.mines]
        begun = sorted((date, by) for board, by, date in self.seen if board == layout.fingerprint)
        first = {by for date, by in begun if date == begun[0][0]}  # Two browsers may tie.
        if is_daily and (same_board or (first and family(name) not in first)):
            return True
        return family(name) in map(family, same_board)

    def _best_times(self):
        history, times = self._history, {}
        for game, name, ranked in history:
            times.setdefault(name, []).extend([game.time] * ranked)
        played = {(category(game.record), game.time) for game, *_ in history}
        for name, best in sorted(self.times, key=lambda pair: pair[1]["time"]):
            if (name, best["time"]) not in played and best["time"] < min(
                times.setdefault(name, []), default=1e99
            ):
                times[name].append(best["time"])
        return {name: sorted(found)[:5] for name, found in times.items()}

    def was_only_left(self, name):
        record = dict(self.games)[name].record
        return record.events[-1][1] == "resign" and not record.gave_up

    def streak(self, today, zone):
        """One day may be missing after a move east, and the date may have gone back two days."""
        wins = [(game, name) for game, name, _ in self._history if game.board.outcome == "won"]
        records = [game.record for game, name in wins if name.endswith("/daily")]
        zones = {
            date.fromisoformat(r.daily): r.zone for r in records if r.daily and r.daily == r.begun
        }

        def reaches(day, later, later_zone):
            return later - day <= DAY or (later - day == 2 * DAY and later_zone > zones[day] + 60)

        runs = []
        for day in sorted(day for day in zones if day <= today + 2 * DAY):
            if not (runs and reaches(runs[-1][-1], day, zones[day])):
                runs.append([])
            runs[-1].append(day)
        return next((len(run) for run in runs if reaches(run[-1], today, zone)), 0)

    def statistics(self):
        """As the dialog writes them: games, win rate, streak, best streak and best times."""
        figures = {}
        for name, times in self._best_times().items():
            games = [game for game, other, _ in self._history if other == name]
            wins = counted = streak = best_streak = 0
            for game in games:
                won = game.board.outcome == "won"
                if not (won and game.was_assisted):
                    wins, counted, streak = wins + won, counted + 1, streak + 1 if won else 0
                    best_streak = max(best_streak, streak)
            rate = f"{int(100 * (wins / counted) + 0.5)}%" if counted else "–"
            written = [f"{time // 10 / 100:.2f} s" for time in times]
            figures[name] = [str(len(games)), rate, str(streak), str(best_streak), written]
        return figures

"""What is said of a race."""

from collections import Counter

from ...messages import Phrase, Text, phrase
from ...race.race import Race, Racer, in_order, place_of
from ...race.strip import strip_of
from ...race.tries import Try, gains
from ...rules.game import GameState
from ..view import GainsView, Label, RacerRow, TableView
from ..words import NO_VALUE, daily_name, day_name, game_time, hearts, level_name
from .table import Table

Name = Phrase | str


def names_of(racers: list[Racer]) -> dict[int, Name]:
    """By id. Those who share a name are numbered."""
    names, counts, seen = (
        dict[int, Name](),
        Counter(one.name.casefold() for one in racers),
        Counter[str](),
    )
    for racer in sorted(racers):
        seen[folded := racer.name.casefold()] += 1
        name: Name = racer.name or phrase("nameless")
        if counts[folded] > 1:
            name = phrase("numbered", name=name, number=seen[folded])
        names[racer.id] = name
    return names


def board_name(race: Race) -> Phrase:
    return phrase("dailyShort") if race.daily else level_name(race.layout.size)


def challenge(table: Table) -> Text:
    """Who sent the link and, if that is someone else, who leads."""
    race, names, leader = table.race, names_of(table.rivals), table.rivals[0]
    sender = next(one for one in race.racers if one is not table.own)
    key = "challengeWon" if sender.won else "challengeLost"
    result = _result(sender.result)
    told = [phrase(key, name=names[sender.id], level=board_name(race), result=result)]
    if sender.won and sender.result.lives_lost:
        told.append(phrase("theyLostLives", count=sender.result.lives_lost))
    if leader is not sender and leader.result.ranks:
        told.append(phrase("leads", name=names[leader.id], result=_result(leader.result)))
    return told


def verdict(table: Table, own: Try) -> Text:
    """On one of the player's tries: how it compares with the leader's or, if it leads, the next."""
    if not own.ranks:
        return [phrase("raceHelped" if own.is_first else "raceLater")]
    rivals, names = table.rivals, names_of(table.rivals)
    beaten = [one for one in rivals if not one.result.ranks or one.result.merit > own.merit]
    compared = dict.fromkeys([rivals[0], *beaten[:1]])
    told = [_comparison(own, one.result, names[one.id]) for one in compared]
    if (count := 1 + sum(one.result.ranks for one in rivals)) > 2:
        told.insert(0, phrase("racePlace", place=place_of(own, rivals), count=count))
    return told


def invitation(table: Table, own: Try, game: GameState, streak: int) -> Text:
    """The sentences that go with the link. `streak` is 0 unless this try has added to it."""
    race, rivals = table.race, table.rivals
    board = phrase("thisBoard", level=level_name(race.layout.size))
    if race.daily:
        board = phrase("thisDaily", day=day_name(race.daily))
    how: Name = "" if own.ranks else phrase("withHelp" if own.had_help else "onLaterTry")
    key = "iCleared" if own.won else "iGot"
    told = [phrase(key, board=board, result=_result(own), how=how)]
    if named := race.daily and daily_name(race.daily, race.layout.size):
        lives, strip = hearts(game.board.lives, game.board.lives_lost), strip_of(game.record)
        told = [
            phrase("myDaily", name=named, result=_outcome(own), how=how, lives=lives, strip=strip)
        ]
    told += [phrase("myStreak", days=streak)] * (streak > 1)
    if not (rivals and rivals[0].result.ranks):
        return [*told, phrase("beatThat" if own.won else "clearIt")]
    leader, name = rivals[0].result, names_of(rivals)[rivals[0].id]
    if not own.ranks and in_order(race.racers)[0] is table.own:
        return told
    if own.merit >= leader.merit or not own.ranks:
        key = "iTied" if own.merit == leader.merit and own.ranks else "stillLeads"
        return [*told, phrase(key, name=name, result=_result(leader))]
    if leader.won and leader.lives_lost == own.lives_lost:
        return [*told, phrase("iBeatBy", name=name, gap=game_time(leader.time_ms - own.time_ms))]
    return [*told, phrase("iBeat", name=name)]


def table_view(table: Table, shown: Try) -> TableView:
    """`shown` is the player's try that the verdict and the chart are about."""
    race, names, best = table.race, names_of(table.rivals), table.rivals[0]
    racers = in_order(race.racers)
    points = [(100 * share, gained / 1000) for share, gained in gains(shown, best.result)]
    chart = GainsView(title=phrase("gainsOn", name=names[best.id]), points=points)
    return {
        "verdict": verdict(table, shown),
        "rows": [_row(racers, one, names.get(one.id)) for one in racers],
        "gains": chart if any(gained for _, gained in points) else None,
    }


def _row(racers: list[Racer], racer: Racer, name: Name | None) -> RacerRow:
    result, notes = racer.result, Label()
    notes += [phrase("markLater")] * (not result.is_first)
    notes += [phrase("markAssisted")] * result.had_help
    if result.won and result.lives_lost:
        notes.append(phrase("livesLost", count=result.lives_lost))
    if later := racer.later:
        key = "laterHelped" if later.had_help else "laterResult"
        notes.append(phrase(key, result=_outcome(later)))
    gap = (
        result.time_ms - racers[0].time_ms
        if result.ranks and result.merit[:2] == racers[0].result.merit[:2] and result.won
        else 0
    )
    return {
        "place": str(place_of(result, racers)) if result.ranks else NO_VALUE,
        "name": name or phrase("you"),
        "isOwn": not name,
        "result": _outcome(result),
        "gap": phrase("behindBy", gap=game_time(gap)) if gap else "",
        "notes": notes,
    }


def _comparison(own: Try, other: Try, name: Name) -> Phrase:
    if not other.ranks:
        return phrase("beatUnranked", name=name)
    if own.merit == other.merit:
        return phrase("youTied", name=name)
    is_ahead = own.merit < other.merit
    if own.won and other.won and own.lives_lost != other.lives_lost:
        return phrase("beatOnLives" if is_ahead else "beatenOnLives", name=name)
    if own.won and other.won:
        gap = game_time(abs(own.time_ms - other.time_ms))
        return phrase("beatBy" if is_ahead else "beatenBy", name=name, gap=gap)
    if own.won or other.won:
        key = "beatLoser" if is_ahead else "beatenByWin"
    else:
        key = "gotFurther" if is_ahead else "gotLessFar"
    return phrase(key, name=name, own=_share(own), other=_share(other))


def _outcome(one: Try) -> Phrase:
    return game_time(one.time_ms) if one.won else phrase("lostAt", share=_share(one))


def _result(one: Try) -> Name:
    return game_time(one.time_ms) if one.won else _share(one)


def _share(one: Try) -> str:
    return f"{one.percent}%"

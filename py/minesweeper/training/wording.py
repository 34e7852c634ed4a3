"""An assessment in words, for the page and the terminal. The phrases are in `advice.json`."""

from typing import TYPE_CHECKING

from ..messages import Phrase, Text, phrase
from .doubt import LEAST_GAMES
from .trend import Trend

if TYPE_CHECKING:  # The trend is shown before the code for advice is imported.
    from .advice import DrillResult, Gain
    from .costs import Habit

CATALOGUE = "advice"


def trend_in_words(trend: Trend) -> Text:
    if not trend.bbbv:
        return [phrase("trend.unclear"), phrase("winsToBegin", count=trend.wins_needed)]
    if trend.verdict == "unclear":
        change = _seconds(trend.visible_change)
        return [
            phrase("trend.unclear"),
            phrase("winsToTell", count=trend.wins_needed, change=change),
        ]
    half, earlier, later = trend.wins // 2, _seconds(trend.earlier), _seconds(trend.later)
    halves = phrase("trendHalves", first=half, last=trend.wins - half, earlier=earlier, later=later)
    return [phrase(f"trend.{trend.verdict}"), halves]


def gain_in_words(gain: "Gain") -> Phrase:
    skill = phrase(f"skill.{gain.skill}") if gain.skill else ""
    times = max(1, round(gain.times))
    return phrase(f"advice.{gain.habit}", seconds=_seconds(gain.seconds), times=times, skill=skill)


def why_no_advice(games: int) -> Phrase:
    return (
        phrase("gamesToAdvise", count=LEAST_GAMES - games)
        if games < LEAST_GAMES
        else phrase("nothingStandsOut")
    )


def moment_in_words(gain: "Gain") -> Text:
    wait = gain.moment.wait
    values = {"count": wait.idle_clicks, "cells": round(wait.distance)}
    usual = _seconds(gain.moment.instead_ms / 1000)
    return [
        phrase(f"moment.{gain.habit}", seconds=_seconds(wait.time_ms / 1000), usual=usual, **values)
    ]


def outcome_in_words(habit: "Habit", outcome: "DrillResult | None", games_since: int) -> Text:
    name = phrase(f"habit.{habit}")
    if not outcome:
        return [phrase("gamesToCompare", habit=name, count=max(1, LEAST_GAMES - games_since))]
    change = _seconds(abs(outcome.saved))
    return [phrase(f"outcome.{outcome.verdict}", habit=name, change=change)]


def _seconds(seconds: float) -> str:
    return f"{seconds:.1f}" if seconds >= 1 else f"{seconds:.2f}"

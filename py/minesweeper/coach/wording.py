"""Chooses the sentences for a verdict, a guess and a step of a proof."""

from typing import TYPE_CHECKING

from ..geometry.grid import Grid, members
from ..messages import Text, Value, phrase
from ..rules.game import GameState
from .naming import place_name, whole_percent
from .verdict import Verdict

if TYPE_CHECKING:  # A losing click is worded at once, and should not wait for these modules.
    from ..bot.guess import BestGuess
    from .steps import ProofStep

# These sentences are about a supposition in any case. Every other one states a fact, and so has a
# second wording, with "would", for when it follows only from a supposition.
_ABOUT_SUPPOSING = ("suppose-", "clash", "too-", "count-over", "count-short")


def word_verdict(verdict: Verdict, grid: Grid, names_safe_cell: bool = True) -> Text:
    risk, best = whole_percent(verdict.risk or 0), whole_percent(verdict.best or 0)
    is_named = names_safe_cell and verdict.instead is not None
    instead = place_name(grid, verdict.instead or 0) if is_named else phrase("anotherCell")
    is_fair = verdict.ruling == "fair" and verdict.kind in ("forced", "needless")
    key = f"verdict.fair-{verdict.kind}" if is_fair else f"verdict.{verdict.kind}"
    if verdict.kind == "mine" and verdict.proof is None and verdict.best:
        key = "verdict.chord"  # No single cell was certain, so there is no proof to show.
    text = [phrase("leftToChance")] * (verdict.ruling == "chance")
    text.append(phrase(key, risk=risk, instead=instead))
    if verdict.kind != "forced" or is_fair:
        return text
    if verdict.is_best_guess:
        text.append(phrase("wasBestGuess"))
    elif (verdict.risk or 0) <= (verdict.best or 0):
        text.append(phrase("noneSafer"))
    elif verdict.guess and best < risk:
        # The safest cell is not always the best guess, so it is held up only once that is known.
        text.append(phrase("safestHad", best=best))
    return text


def word_verdict_and_guess(verdict: Verdict, grid: Grid) -> Text:
    """Goes on to name the best guess, if the move was a guess and not that one."""
    missed = None if verdict.is_best_guess else verdict.guess
    return word_verdict(verdict, grid) + (word_guess(missed, grid) if missed else [])


def word_wrong_flags(game: GameState) -> Text:
    """Names the flags that made a chord fatal. That is hindsight, and no part of the verdict."""
    places = [place_name(game.grid, cell) for cell in members(game.fatal_flags())]
    # On a Fair board such a flag may have been on a mine until the chord moved it.
    key = "unprovedFlags" if game.record.settings.fair else "fatalFlags"
    return [phrase(key, places=places, count=len(places))] if places else []


def word_guess(guess: "BestGuess", grid: Grid) -> Text:
    if guess.reason == "fair":
        return [phrase("guess.fair", place=place_name(grid, guess.cell))]
    percent, safest = whole_percent(guess.risk), whole_percent(guess.least_risk)
    text = [phrase("bestGuess", place=place_name(grid, guess.cell), percent=percent)]
    if guess.risk > guess.least_risk:
        text.append(phrase("saferExists" if percent > safest else "barelySafer", safest=safest))
    if guess.advantage:
        text.append(phrase(f"advantage.{guess.advantage}"))
    elif guess.reason != "safest":
        text.append(phrase(f"guess.{guess.reason}", outlook=whole_percent(guess.chance or 0)))
    return text


def word_step(step: "ProofStep", is_supposed: bool) -> Text:
    if "needs" in step.values:
        return _word_adding(step)
    values: dict[str, Value] = {**step.values, "safe": len(step.safe), "mines": len(step.mines)}
    names = []
    if "b" in step.values:  # The step compares two numbers, which the page marks A and B.
        reduced = ""
        for letter in "AB":
            if found := int(step.values[letter.lower()]) - int(step.values[f"need{letter}"]):
                values[f"found{letter}"] = found
                reduced += letter.lower()
        if reduced:
            names.append(f"reduced-{reduced}")
        if step.pattern:
            # The known mines may be those of a number beyond A and B.
            names.append("pattern-reduced" if step.values["reduced"] and not reduced else "pattern")
    if "left" in step.values:  # The step counts the mines that are left.
        names.append("count")
        if len(step.clues) == 1:
            names.append("count-held")
            values["sum"] = step.values["held"]
        elif step.clues:
            names.append("count-held-each")
            values["sum"] = "{sum} = {held}".format_map(step.values)
    names.append(_conclusion(step))
    if step.rule == "overlap" and step.safe:
        names.append("overlap-safe")
    return [phrase(_key(name, is_supposed), **values) for name in names]


def _word_adding(step: "ProofStep") -> Text:
    """What the ringed numbers need, what has been counted already, and what that leaves."""
    values: dict[str, Value] = {**step.values, "safe": len(step.safe), "mines": len(step.mines)}
    needs = "needs" if len(step.clues) == 1 else "both-need"
    names = [needs if values["shown"] == values["need"] else f"{needs}-more"]
    if "carried" in values:
        cells = "counted" if step.counted else "dashed"
        names.append(f"{cells}-{values['carriedBound']}")
    if values.get("bound") == "least" and values["spare"]:
        names.append("spare")
    names.append(f"{step.rule}-{values['bound']}" if step.rule == "group" else step.rule)
    return [phrase(f"step.{name}", **values) for name in names]


def _conclusion(step: "ProofStep") -> str:
    if step.rule == "count-safe" and not step.clues:
        return "count-none"
    if step.values.get("a") == 0 and "b" not in step.values:
        return f"{step.rule}-zero"
    return f"{step.rule}-flagged" if step.values.get("flagged") else step.rule


def _key(name: str, is_supposed: bool) -> str:
    needs_would = is_supposed and not name.startswith(_ABOUT_SUPPOSING)
    return f"supposed.{name}" if needs_would else f"step.{name}"

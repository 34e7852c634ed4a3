"""The trend's verdict, and the charts of the winning times."""

from ...history import statistics as figures
from ...history.summary import Summary
from ...messages import phrase
from ...training.trend import Fit
from ...training.wording import trend_in_words
from ..view import ChartsView

# Among many wins, this share of the slowest does not stretch the chart's scale.
_OUTLIERS = 0.01
# More wins than this are drawn as an even sample. The curve still takes in every one.
_MOST_POINTS = 1000


def trend_charts(wins: list[Summary], has_spread: bool) -> ChartsView:
    fit, count = Fit([(win.time, win.bbbv) for win in wins]), len(wins)
    points = range(count - 1, -1, -(count // _MOST_POINTS + 1))[::-1] if count > 1 else range(0)
    trend, curve = fit.trend(), fit.curve(points)
    rising = sorted(curve.times) or [0]
    ends = [rising[0], rising[-1 - int(_OUTLIERS * len(rising))], *curve.low, *curve.high]
    spread = figures.spread(sorted([win.time for win in wins])) if has_spread else []
    times, means, low, high = ([round(value, 3) for value in line] for line in curve)
    return {
        "title": phrase("correctedTimes", bbbv=trend.bbbv)
        if trend.bbbv
        else phrase("winningTimes"),
        "change": trend_in_words(trend),
        "numbers": [at + 1 for at in points],
        "dates": [wins[at].date for at in points],
        "times": times,
        "means": means,
        "low": low,
        "high": high,
        "scale": (min(ends), max(ends)),
        "spread": [(start / 1000, count) for start, count in spread],
    }

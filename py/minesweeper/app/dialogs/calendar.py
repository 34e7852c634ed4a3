"""The daily boards, a month at a time. Any that has come can be played."""

from datetime import timedelta

from ...basics.days import read_day
from ...history.streak import earns_its_day
from ...messages import phrase
from ...play.daily import DAILY_SIZES
from ...play.week import WEEK, plan_of
from ...store.games import unfinished_heads
from ..live import LiveGame
from ..view import DayMark


async def show_month(live: LiveGame, day: str) -> None:
    """The month that this day is in."""
    page, today = live.page, live.page.browser.today
    games = [game for game in (await page.history()).history.games if game.daily]
    marks: dict[str | None, DayMark] = {game.daily: "tried" for game in games}
    for game_id, record in (await unfinished_heads(page.store, *DAILY_SIZES)).items():
        if game_id != live.saver.id or live.session.is_under_way:
            marks[record.daily] = "begun"
    marks |= {game.daily: "won-off-day" for game in games if game.won and not game.by_bot}
    marks |= {game.daily: "won" for game in games if earns_its_day(game)}
    first = read_day(day).replace(day=1)
    after = (first + timedelta(31)).replace(day=1)
    dates = [str(first + timedelta(index)) for index in range((after - first).days)]
    streak = page.streak.refresh()
    key = (
        "streakKept" if streak["isTodayWon"] else "streakAtStake" if streak["days"] else "noStreak"
    )
    if plan_of(read_day(today)) and marks.get(today) in ("tried", "won-off-day"):
        key = "todayLost"
    coming = plan_of(read_day(today) + timedelta(1))
    tomorrow = [phrase("dailyTomorrow", name=phrase(f"week.{coming.name}"))] if coming else []
    tomorrow += [phrase(f"week.{coming.name}.brings")] if coming else []
    week = [(phrase(f"week.{plan.name}"), plan.level) for plan in WEEK]
    page.display.show(
        calendar={
            "streak": phrase(key, days=streak["days"]),
            "tomorrow": tomorrow,
            "week": week if plan_of(read_day(min(today, dates[-1])) + timedelta(1)) else [],
            "today": today,
            "days": {one: marks.get(one, "to-come" if one > today else "new") for one in dates},
            "previous": str(first - timedelta(1)),
            "next": str(after) if str(after) <= today else None,
        }
    )

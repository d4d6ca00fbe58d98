"""Each ticket's completion and its effect on winning, a row each."""

from collections.abc import Sequence
from math import ceil

from routepress.press.drawing import Picture
from routepress.press.pen import Pen
from routepress.press.theme import Theme
from routepress.simulation.contract import Goal
from routepress.simulation.estimates import Estimate
from routepress.simulation.pdf.charts import ROW, TITLE_HEIGHT, Scale, stripe, titled, whisker
from routepress.simulation.pdf.pages import WIDTH, Pages, clipped
from routepress.simulation.tally import GoalRecord, Tally
from routepress.simulation.wording import NOTHING, figure

_HEAD = 9.0
_FEWEST_ROWS = 8
_POINTS_X, _KEPT_X = 60.0, 73.0
_COMPLETED = Scale(0, 1, 92, 34)
_EFFECT_LEFT, _EFFECT_WIDTH = 142.0, 33.0
_VALUE_GAP = 3.0


def put_goals(pages: Pages, theme: Theme, tally: Tally) -> None:
    left = tally.ranked_goals()
    effects = [tally.win_effect(record) for record in tally.goals]
    reach = ceil(max([0.05, *(abs(effect.value) + 0.02 for effect in effects if effect)]) * 20) / 20
    while left:
        rows = int((pages.room - TITLE_HEIGHT - _HEAD) // ROW)
        if rows < min(len(left), _FEWEST_ROWS):
            pages.turn()
        else:
            pages.put(_block(theme, tally, left[:rows], Scale(-reach, reach, _EFFECT_LEFT, _EFFECT_WIDTH)))
            left = left[rows:]


def _block(theme: Theme, tally: Tally, goals: Sequence[tuple[Goal, GoalRecord]], effects: Scale) -> Picture:
    noun = tally.series.engine.goal_noun
    note = f"The effect is how much more often its holders win than the average {noun}'s. With 95% intervals."
    pen = titled(theme, f"Every {noun}", note, WIDTH, _HEAD + len(goals) * ROW)
    top = TITLE_HEIGHT + _HEAD
    for row in range(len(goals)):
        stripe(pen, theme, row, top + (row + 0.5) * ROW)
    small = theme.style("label", 7.5, "muted")
    pen.text("Points", _POINTS_X, top - 5.5, small, "right")
    pen.text("Kept", _KEPT_X, top - 5.5, small, "right")
    for heading, scale in (("Completed", _COMPLETED), ("Effect on winning", effects)):
        pen.text(heading, scale.left + scale.width / 2, top - 5.5, small, "center")
        for tick in (scale.low, (scale.low + scale.high) / 2, scale.high):
            label = f"{tick:+.0%}" if scale.low and tick else f"{tick:.0%}"
            pen.text(label, scale.x(tick), top - 1.3, theme.style("text", 6.5, "muted"), "center")
            pen.line(scale.x(tick), top, scale.x(tick), pen.height, stroke=theme.color("rule"), line=0.15)
    text = theme.style("text", 8)
    for row, (goal, record) in enumerate(goals):
        y = top + (row + 0.5) * ROW
        pen.text(clipped(goal.name, text, _POINTS_X - 8), 1.5, y, text, middle=True)
        pen.text(
            NOTHING if goal.points is None else str(goal.points), _POINTS_X, y, text, "right", middle=True
        )
        pen.text(
            f"{record.kept.value:.0%}" if record.kept.tries else NOTHING,
            _KEPT_X,
            y,
            text,
            "right",
            middle=True,
        )
        _dot(pen, theme, _COMPLETED, record.completed.estimate(), y)
        _dot(pen, theme, effects, tally.win_effect(record), y)
    return pen.picture()


def _dot(pen: Pen, theme: Theme, scale: Scale, estimate: Estimate | None, y: float) -> None:
    """On a scale round zero, an interval that leaves zero out takes the accent colour."""
    signed = scale.low < 0
    label = figure(estimate.value, rate=True, signed=signed) if estimate else NOTHING
    pen.text(label, scale.left - _VALUE_GAP, y, theme.style("text", 8), "right", middle=True)
    if estimate:
        color = "accent" if signed and not estimate.low <= 0 <= estimate.high else "primary"
        whisker(pen, theme, scale, estimate, y, color)
        pen.circle(scale.x(estimate.value), y, 0.85, fill=theme.color(color))

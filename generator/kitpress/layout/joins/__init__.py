"""Joins two places of a piece with a ladder or a snake, which keeps clear of all text."""

from kitpress.layout.joins.curves import Route
from kitpress.layout.joins.ladder import draw_ladder
from kitpress.layout.joins.obstacles import Obstacles
from kitpress.layout.joins.routes import straight_route, winding_route
from kitpress.layout.joins.snake import HEAD_REACH, draw_snake

__all__ = [
    "HEAD_REACH",
    "Obstacles",
    "Route",
    "draw_ladder",
    "draw_snake",
    "straight_route",
    "winding_route",
]

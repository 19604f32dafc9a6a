"""Hooks for the metrics endpoint. They do nothing until it is switched on."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(slots=True)
class Meters:
    confirmed: Callable[[float], None] = lambda seconds: None
    rate_limited: Callable[[float], None] = lambda seconds: None

"""The engine at a setter's side: what is so of a draft, and finishing one."""

from castlewall.workshop.analysis import Analysis, Part, analyse
from castlewall.workshop.finishing import finish
from castlewall.workshop.obstacles import Cause, FinishError

__all__ = ["Analysis", "Cause", "FinishError", "Part", "analyse", "finish"]

"""Printable pieces for a tabletop one-shot. The names here are the public API; the rest is internal."""

from printgen.api import build, check, stats
from printgen.problems import Problem, ProblemError
from printgen.version import __version__

__all__ = ["Problem", "ProblemError", "__version__", "build", "check", "stats"]

"""Printable pieces for a tabletop one-shot. The names here are the public API; the rest is internal."""

from printgen.api import Adventure, build, check, load, render, stats
from printgen.support.problems import Problem, ProblemError
from printgen.version import __version__

__all__ = ["Adventure", "Problem", "ProblemError", "__version__", "build", "check", "load", "render", "stats"]

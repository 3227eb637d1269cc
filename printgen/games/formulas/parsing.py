"""Reads a formula. Python's parser finds its shape, and nothing of it is ever run.

Each number, name and throw is first swapped for a placeholder, so `2d6` parses, and so does a stat `def`.
"""

import ast
import re

from printgen.games.formulas.terms import (
    Branch,
    Comparison,
    Constant,
    Formula,
    Operation,
    Term,
    Throw,
    Variable,
    has_dice,
)
from printgen.games.formulas.working import check_dice, within_limit
from printgen.model.names import keyword, nearest
from printgen.support import limits
from printgen.support.problems import Mistake, Position, listed, quoted

CONNECTIVES = ("if", "else", "and", "or", "not")
CONSTANTS = {"none": None, "true": True, "false": False}
# How each is used, and the fewest and most numbers that it takes.
FUNCTIONS = {
    "min": ("min(a, b)", 2, limits.FORMULA_LETTERS),
    "max": ("max(a, b)", 2, limits.FORMULA_LETTERS),
    "abs": ("abs(a)", 1, 1),
    "given": ("given(morale)", 1, 1),
    "pick": ("pick(level, first, second, third)", 2, limits.FORMULA_LETTERS),
    "dice": ("dice(how_many, sides)", 2, 2),
    "average": ("average(2d6)", 1, 1),
}
DICE = re.compile(r"([0-9]*)d([0-9]+|%)(?:k([hl])([0-9]+))?", re.IGNORECASE)

_AS_PRINTED = str.maketrans({"−": "-", "–": "-", "×": "*", "÷": "/", "≥": ">=", "≤": "<=", "≠": "!="})
_WORD = re.compile(r"[0-9]*[dD]%|[\w.]+")
_LONE_EQUALS = re.compile(r"(?<![<>=!])=(?!=)")
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/"}
_COMPARISONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
_NAME_ITS_PARTS = "give its parts names of their own"
_HOW = "write it like `2d6 + max(nerve, 1) - 1`, or `2 if nerve > 3 else 1`"


def parse(typed: str, at: Position) -> Formula:
    """Reads a formula. Raises `Mistake`, whose cause follows the formula's name."""
    text = " ".join(typed.split())
    if len(text) > limits.FORMULA_LETTERS:
        mend = f"keep a formula to {limits.FORMULA_LETTERS}, by giving its parts names of their own"
        raise Mistake(f"has {len(text):,} characters", mend, "limit")
    return Formula(text, _Parser(text).term(), at)


def name_of(word: str) -> str:
    """Returns a name as formulas know it: `Monster.Armor` is `monster.armour`."""
    return ".".join(map(keyword, word.split(".")))


def _leaf(word: str) -> Term:
    if dice := DICE.fullmatch(word):
        return _throw(dice)
    if re.fullmatch("[0-9]+", word):
        return Constant(within_limit(int(word)))
    if word.lower() in CONSTANTS:
        return Constant(CONSTANTS[word.lower()])
    if re.fullmatch(r"\d*\.\d+", word):
        raise Mistake(f"has the fraction {word}", "use whole numbers: half of x is `x / 2`", "formula")
    if not re.fullmatch(r"[^\W\d]\w*(?:\.\w+)*", word):
        mend = "write dice like d20, 2d6 or 4d6kh3, and multiply with *"
        raise Mistake(f"has {quoted(word)}, which is not a number, a name or dice", mend, "formula")
    return Variable(name_of(word))


def _throw(dice: re.Match[str]) -> Throw:
    number, sides = int(dice[1] or 1), int(dice[2].replace("%", "100"))
    check_dice(number, sides)
    keep = int(dice[4] or 0)
    if not number or (dice[3] and not 0 < keep <= number):
        cause = f"has {dice[0]}, which keeps no dice, or more than it rolls"
        raise Mistake(cause, "write it like 4d6kh3, for the highest three of four", "formula")
    if dice[3] in ("l", "L"):
        keep = -keep
    return Throw(Constant(number), Constant(sides), keep, dice[0].lower())


class _Parser:
    """Turns the few kinds of node that a formula may have into terms, and refuses any other."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._words: dict[str, str] = {}  # by their placeholders

    def term(self) -> Term:
        text = _LONE_EQUALS.sub("==", self._text.translate(_AS_PRINTED))
        if stray := re.search(r"[^-+*/(),<>=! ]", _WORD.sub("", text)):
            raise Mistake(f"has {quoted(stray[0])}, which no formula can", _HOW, "formula")
        if text.count("(") != text.count(")"):
            raise Mistake("has a bracket with no partner", "give each ( its )", "formula")
        depths = (text[:end].count("(") - text[:end].count(")") for end in range(len(text) + 1))
        if max(depths) > limits.NESTING:
            raise Mistake(f"has brackets over {limits.NESTING} deep", _NAME_ITS_PARTS, "limit")
        try:
            tree = ast.parse(_WORD.sub(self._placeholder, text).strip(), mode="eval")
        except SyntaxError:
            raise self._unreadable() from None
        return self._term(tree.body, depth=1)

    def _placeholder(self, found: re.Match[str]) -> str:
        if found[0].lower() in CONNECTIVES:
            return found[0].lower()
        placeholder = f"_{len(self._words)}"
        self._words[placeholder] = found[0]
        return f" {placeholder} "

    def _unreadable(self) -> Mistake:
        return Mistake(f"is not a formula: {quoted(self._text)}", _HOW, "formula")

    def _term(self, node: ast.expr, depth: int) -> Term:
        if depth > limits.FORMULA_DEPTH:
            raise Mistake(f"is over {limits.FORMULA_DEPTH} steps deep", _NAME_ITS_PARTS, "limit")

        def inner(*nodes: ast.expr) -> tuple[Term, ...]:
            return tuple(self._term(each, depth + 1) for each in nodes)

        match node:
            case ast.Name():
                return _leaf(self._words[node.id])
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                return Operation(_ARITHMETIC[type(node.op)], inner(node.left, node.right))
            case ast.UnaryOp(op=ast.UAdd()):
                return self._term(node.operand, depth + 1)
            case ast.UnaryOp(op=ast.USub()):
                return Operation("-", (Constant(0), *inner(node.operand)))
            case ast.UnaryOp(op=ast.Not()):
                return Operation("not", inner(node.operand))
            case ast.BoolOp():
                return Operation("and" if isinstance(node.op, ast.And) else "or", inner(*node.values))
            case ast.Compare() if all(type(sign) in _COMPARISONS for sign in node.ops):
                signs = tuple(_COMPARISONS[type(sign)] for sign in node.ops)
                return Comparison(signs, inner(node.left, *node.comparators))
            case ast.IfExp():
                return Branch(*inner(node.body, node.test, node.orelse))
            case ast.Call(func=ast.Name(id=placeholder), keywords=[]):
                return _call(self._words[placeholder].lower(), inner(*node.args))
        raise self._unreadable()


def _call(function: str, operands: tuple[Term, ...]) -> Term:
    if function not in FUNCTIONS:
        mend = f"use {listed(FUNCTIONS)}, and multiply with *"
        if guess := "dice" if function == "d" else nearest(function, FUNCTIONS):
            mend = f"did you mean `{FUNCTIONS[guess][0]}`?"
        raise Mistake(f"has {quoted(function)} before a bracket, and that is no function", mend, "formula")
    example, fewest, most = FUNCTIONS[function]
    if not fewest <= len(operands) <= most:
        cause = f"gives `{function}` too few or too many numbers"
        raise Mistake(cause, f"write it like `{example}`", "formula")
    if function != "dice":
        return Operation(function, operands)
    if any(map(has_dice, operands)):
        raise Mistake("has dice inside `dice`", "give it two plain numbers", "formula")
    return Throw(operands[0], operands[1])

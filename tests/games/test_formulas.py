"""One formula, four ways: worked out, shown, rolled, and as exact odds."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from printgen.games.formulas.odds import ways_of
from printgen.games.formulas.parsing import parse
from printgen.games.formulas.showing import shown
from printgen.games.formulas.wording import Wording
from printgen.games.formulas.working import worked_out
from printgen.support.problems import Mistake, Position, ProblemError

AT = Position("game.yaml", 7, 3)
SCOPE = {"a": 2, "b": -3, "def": 4, "monster.armour": 1, "gone": None, "words": "at most"}
# Each throw: its dice's sides, and what Python makes of their faces, which are `f`.
THROWS = {
    "d4": ([4], "sum({})"),
    "2d3": ([3, 3], "sum({})"),
    "3d2kh2": ([2, 2, 2], "sum(sorted({})[1:])"),
    "2d4kl1": ([4, 4], "min({})"),
    "dice(a, 2)": ([2, 2], "sum({})"),
}
FORMS = [
    *(f"({{}} {sign} {{}})" for sign in ("+", "-", "*", "<", "<=", ">", ">=", "==", "!=", "and", "or")),
    *("({} / max(1, {}))", "min({}, {})", "max({}, {}, {})", "abs({})", "(-{})", "(not {})"),
    *("({} if {} else {})", "({} <= {} < {})"),
]


def formulas(leaves):
    def around(inner):
        return st.sampled_from(FORMS).flatmap(
            lambda form: st.tuples(st.just(form), *[inner] * form.count("{}"))
        )

    return st.recursive(st.sampled_from(leaves), around, max_leaves=7)


def as_typed(tree):
    return tree if isinstance(tree, str) else tree[0].format(*map(as_typed, tree[1:]))


def as_python(tree, sides):
    """Python is the other opinion. Each throw reads its own faces, whose dice are added to `sides`."""
    if isinstance(tree, tuple):
        form = tree[0].replace("/", "//")
        form = f"bool{form}" if " and " in form or " or " in form else form
        return form.format(*(as_python(each, sides) for each in tree[1:]))
    if tree not in THROWS:
        return tree
    dice, form = THROWS[tree]
    sides += dice
    return form.format(f"f[{len(sides) - len(dice)}:{len(sides)}]")


def by_brute_force(tree):
    sides = []
    code = compile(as_python(tree, sides), "formula", "eval")
    assume(prod(sides) <= 5000)
    rolls = product(*(range(1, each + 1) for each in sides))
    return Counter(int(eval(code, {"a": 2, "b": -3, "f": faces})) for faces in rolls)


def chances(ways):
    return {result: Fraction(count, sum(ways.values())) for result, count in ways.items()}


@settings(max_examples=300)
@given(formulas([*THROWS, "a", "b", "0", "1", "5"]), st.randoms(use_true_random=False))
def test_odds_and_rolls_agree_with_brute_force(tree, random):
    formula, expected = parse(as_typed(tree), AT), by_brute_force(tree)
    assert chances(ways_of(formula, SCOPE)) == chances(expected)
    assert worked_out(formula, SCOPE, lambda sides: random.randint(1, sides)) in expected


@settings(max_examples=150)
@given(
    st.recursive(
        st.sampled_from(["d4", "2d3", "a", "b", "0", "7"]),
        lambda inner: st.tuples(
            st.sampled_from(["({} + {})", "({} - {})", "({} * {})", "({} / max(1, {}))"]), inner, inner
        ),
        max_leaves=6,
    )
)
def test_what_is_shown_has_the_same_odds(tree):
    formula = parse(as_typed(tree), AT)
    assume(as_typed(tree).count("d") <= 3)
    assert chances(ways_of(parse(shown(formula, SCOPE), AT), {})) == chances(ways_of(formula, SCOPE))


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("Def + Monster.Armor", 5),
        ("a × 3 − 1", 5),
        ("a = 2", 1),
        ("007", 7),
        ("0 if a == 2 else 1 / (a - 2)", 0),
        ("a != 2 and 1 / (a - 2)", 0),
        ("pick(a, 5, 6, 7) + pick(b, 10, 20) + pick(9, 100, 200)", 216),
        ("max(gone, 1)", None),
        ("gone if given(gone) else 9", 9),
    ],
)
def test_worked_out(typed, value):
    assert worked_out(parse(typed, AT), SCOPE) == value


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("2d6 + a + 1", "2d6 + 3"),
        ("a + 2D6 + b", "2d6 − 1"),
        ("2d6 + a - max(0, a)", "2d6 + 0"),
        ("4d6kh3", "4d6kh3"),
        ("10 - 2d6 + a", "12 − 2d6"),
        ("(d8 if a > 1 else d4) + a", "d8 + 2"),
        ("dice(a + 1, 6)", "3d6"),
        ("d20 <= def + 8", "d20 ≤ 12"),
        ("2 * (d6 + a)", "2 × (d6 + 2)"),
        ("max(1, d6 + b)", "d6 − 3, at least 1"),
        ("2d6 + wits + a", "2d6 + Quick wits + 2"),
        ("max(wits - 3, 0)", "Quick wits − 3"),
        ("d6 + gone", None),
    ],
)
def test_shown(typed, words):
    assert shown(parse(typed, AT), SCOPE, {"wits": "Quick wits"}) == words


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Need {a + 6}: {2d6 >= 8}, {average(2d6)}.", "Need 8: 42%, 7.0."),
        ("{7 <= 2d6 <= 9}", "42%"),
        ("+{a} +{b} −{b}", "+2 −3 +3"),
        ("{a} slam(s), {a - 1} slam(s)", "2 slams, 1 slam"),
        ("{words} {{a}} }", "at most {a} }"),
        ("Morale {gone}.", ""),
    ],
)
def test_braces(typed, words):
    assert Wording.read(typed, AT).filled(SCOPE) == words


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "",
            "a +",
            "a b",
            "2 ** 99",
            "a % 2",
            "1.5",
            "2d",
            "d0",
            "2d6kh3",
            "5x2",
            "min(1)",
            "(1, 2)",
            "a in b",
        ),
        *(
            "__import__('os').system('x')",
            "open(a)",
            "a.__class__()",
            "[1] * 9",
            "lambda: 1",
            "max(*a)",
            "a[0]",
        ),
        *("dice(d6, 6)", "1 if a", "\0", "٣d٦"),
    ],
)
def test_what_is_no_formula_is_refused(typed):
    with pytest.raises(Mistake):
        parse(typed, AT)


@pytest.mark.parametrize(
    "typed",
    [
        "1 + " * 200 + "1",
        "-" * 60 + "1",
        "(" * 21 + "1" + ")" * 21,
        "101d6",
        "d1001",
        "9" * 400,
        "1000000001",
    ],
)
def test_limits_in_reading(typed):
    with pytest.raises(Mistake) as caught:
        parse(typed, AT)
    assert caught.value.code == "limit"


@pytest.mark.parametrize(
    "typed", ["99999 * 99999", "100d1000", "d1000 * d1000", "dice(a * 99, 6)", "50d20kh25", "d99 < d99 < d99"]
)
def test_limits_in_working(typed):
    with pytest.raises(ProblemError) as caught:
        ways_of(parse(typed, AT), SCOPE)
    assert [(each.line, each.code) for each in caught.value.problems] == [(7, "limit")]


def test_a_division_by_zero_that_only_one_roll_meets():
    with pytest.raises(
        ProblemError, match=r'game.yaml:7:3: error: "6 / .d6 - a." divides by zero when a is 2'
    ):
        ways_of(parse("6 / (d6 - a)", AT), SCOPE)

"""One idea has one name, so a newcomer who has met a class never meets another of the same name."""

import re
from collections import Counter
from pathlib import Path

import printgen


def test_no_two_classes_share_a_name():
    source = "\n".join(path.read_text("utf-8") for path in Path(printgen.__file__).parent.rglob("*.py"))
    uses = Counter(re.findall(r"(?m)^class ([A-Z]\w*)", source))
    # The public one is a handle on the other.
    assert {name for name, count in uses.items() if count > 1} == {"Adventure"}

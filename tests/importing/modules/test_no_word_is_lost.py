"""Whatever a module looks like, its words come through, and what is written opens."""

import re
import shutil
from base64 import b64encode

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.importing.modules.office import png
from tests.importing.modules.results import (
    complaints,
    words,
    written,
)

# A ¶ ends each scrap, and each @ becomes a word of its own.
_SCRAPS = (
    "# @¶## 1. @¶### 2A @¶## Handout: @¶## Magic Items¶**3** @ @.¶4. CAPITALS: @ @¶@¶> @¶> [!note] @¶"
    "> [!item]\n> **@**\n>\n> @¶- @¶1. @¶*@ @*¶**@**¶¶¶---¶```¶Monsters: @¶Exits: @¶Image: @¶"
    "**Treasure:** @¶Notes: @¶[@](#1)¶[[@]]¶@ (p. 3) #1¶| d4 | @ |\n|-|-|\n| 1-4 | @ |¶"
    "| d6 | @ |\n|-|-|\n| 2 | @ | @ |¶d4 @\n1-2 @\n3-4 @¶<b>@</b> <i¶2 @: AC 7, HD 1, ML 8¶"
    "@ (AC 5, HD 2) @.¶@: AC 7, HD 500¶* **@**: @¶![](a.png) @¶- **Treasure:** @¶AC: 5 (@)\n@: @\nHD: 2¶"
    "{@} \\ @_¶Maybe: @¶Key: A¶To check: @¶Rulings: @¶A. **@**: 3 goblins @.¶Room 7¶**@** (2 HD) @¶"
    "1) @; 2) @; 3) @¶## Licence¶## Wandering monsters¶@: as an ogre, but with 9 HP @¶"
)


@settings(max_examples=150, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
@given(
    st.lists(st.sampled_from(_SCRAPS.split("¶")), max_size=14),
    st.sampled_from(["\n", "\n\n"]),
    st.sampled_from(["md", "txt", "html"]),
)
def test_no_word_is_lost_and_what_is_written_opens(take, scraps, gap, kind):
    marks = (f"Q{a}{b}x" for a in "bcdfghjk" for b in "bcdfghjklmnp")
    text = re.sub("@", lambda _: next(marks), gap.join(["Some words.", *scraps]))
    shutil.rmtree("out", ignore_errors=True)
    take(
        "".join(f"<p>{line.replace('<i', '')}</p>" for line in text.split("\n")) if kind == "html" else text,
        f"m.{kind}",
        "-n 1",
    )
    kept = words(written() + "\n" + re.sub(r"(?m)^ *#.*", "", written("cast.yaml")))
    assert {word for word in words(text) if word[0] == "q"} <= kept
    assert complaints() == []


def test_a_figure_keeps_its_captions_lines_apart_and_the_words_after_it(take):
    picture = f'<img src="data:image/png;base64,{b64encode(png()).decode()}">'
    figure = f"<figure>{picture}<figcaption>The yard<br>by night</figcaption>Not to scale.</figure>"
    take(f"<h2>1. Yard</h2><p>It is cold here.</p>{figure}<h2>2. Loft</h2><p>It is warm.</p>", "m.html")
    assert "![The yard by night](pictures/picture.png)" in written() and "Not to scale." in written()


def test_a_pages_hidden_words_and_buttons_are_counted_as_dropped(take):
    hidden = '<p hidden>A secret.</p><p style="display: none">Another.</p><p hidden></p><button>Roll</button>'
    said = take(
        f"<h2>1. Yard</h2><p>It is cold here.</p>{hidden}<h2>2. Loft</h2><p>It is warm.</p>", "m.html"
    )
    assert "runs of hidden text (2)" in said and "buttons (1)" in said


def test_a_caption_with_no_picture_stays_as_text_and_a_cells_hidden_words_are_counted(take):
    figure = '<figure><img data-src="later.png"><figcaption>The yard by night.</figcaption></figure>'
    table = "<table><tr><td>Key</td><td>Iron<i hidden> and cursed</i></td></tr></table>"
    said = take(f"<h2>1. Yard</h2><p>It is cold.</p>{figure}{table}<h2>2. Loft</h2><p>Warm.</p>", "m.html")
    assert "The yard by night." in written() and "runs of hidden text (1)" in said

"""A module of our own making, set as a publisher might set it. The README's picture is of this."""

from weasyprint import HTML

_STYLE = """
@page {size: letter; margin: 22mm 24mm; font: italic 9pt serif; @top-left {content: "The Eel Works"}
       @bottom-center {content: counter(page)}}
body {font: 10.5pt/1.28 "DejaVu Serif", serif; margin: 0} a {color: inherit}
h1 {font-size: 34pt; text-align: center; margin: 50mm 0 8mm} .by {text-align: center}
.key {break-before: page; columns: 2; column-gap: 9mm; text-align: justify; hyphens: auto}
h2 {font-size: 15pt; margin: 0 0 2mm} p {margin: 0 0 2.2mm} .stats {margin-left: 3mm; text-align: left}
.aloud {border: 0.7pt solid; background: #eee; padding: 1.5mm 2mm; break-inside: avoid}
table {width: 100%; border-collapse: collapse} td {border-bottom: 0.4pt solid; padding: 0.5mm 1mm}
"""
_PLAN = """<svg viewBox="0 0 220 120" width="100%" font-family="serif" font-size="12" text-anchor="middle">
<g fill="#fff" stroke="#000" stroke-width="2.5"><path d="M0 30h190M110 30v60H40" stroke-width="12"
fill="none"/>
<path d="M0 30h190M110 30v60H40" stroke="#fff" stroke-width="7" fill="none"/><rect x="18" y="14" width="36"
height="32"/><rect x="80" y="6" width="60" height="48"/><circle cx="186" cy="30" r="26"/><rect x="88" y="74"
width="44" height="34"/><rect x="16" y="70" width="48" height="42" rx="14"/></g><text x="36" y="34">1</text>
<text x="110" y="34">2</text><text x="186" y="34">3</text><text x="110" y="95">4</text>
<text x="40" y="95">5</text></svg>"""
_BODY = f"""
<h1>The Eel Works</h1><p class=by>An adventure for characters of level 2.</p>
<p class=by>The <a href="#key">key</a> is overleaf. Errata are at <a href="https://example.com/eels">our
site</a>.</p>
<div class=key><h2 id=key>Key to the Works</h2>
<p>Every floor is wet, and every rope is tarred. The smoke has not gone up for nine days.</p>{_PLAN}
<p><b>1. WEIGHING SHED:</b> The scales hang level, with a boot in one pan and a ledger in the other. The last
entry is a drawing of a crown.</p>
<p><b>2. GUTTING HALL:</b></p>
<p class=aloud>Long tables run away into the dark. Small, busy figures look up, and hide something behind
their
backs.</p>
<p>Four mudlarks work here for the Widow, who pays them in buttons. They know the way to the sump.</p>
<p class=stats><b>4 Mudlarks:</b> AC 7 [12], HD 1, Att 1 knife (1d4), MV 20', ML 6</p>
<p><b>3. SMOKEHOUSE:</b> Racks climb out of sight. Whoever opens the flue brings down a year of hot soot: save
vs. breath or take 2d6 damage. A silver hook worth 30 gp hangs on the highest rail.</p>
<p><b>4. SALT STORE:</b> Three skeletons lie packed in the salt, in their aprons. If anyone rings the shift
bell, they rise and attack.</p>
<p><b>5. THE SUMP:</b></p>
<p class=aloud>Black water fills the room from wall to wall. In the middle of it stands an armchair, and
somebody is knitting.</p>
<p>The Widow means to marry the river, and lacks only a witness. She is gracious until she is refused, and
then
she is a great deal longer than she looked.</p>
<p class=stats><b>The Widow:</b> AC 5 [14], HD 4, Att 1 bite (1d8), MV 30', ML 10</p>
<h2>Wandering Monsters</h2><p>Check every turn: 1 in 6.</p>
<table><tr><td><b>d4</b></td><td><b>Encounter</b></td></tr><tr><td>1-2</td><td>1d4 mudlarks, with a
barrow</td></tr>
<tr><td>3</td><td>A heron, taking notes</td></tr><tr><td>4</td><td>The water rises a
foot</td></tr></table></div>
"""


def pdf():
    return HTML(string=f"<html lang=en><style>{_STYLE}</style>{_BODY}").write_pdf()

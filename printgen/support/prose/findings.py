"""What reading a long text has turned up, besides its markup."""

from dataclasses import dataclass, field

from printgen.support.problems import Mistake

# Any characters of the icon font, which are all one em wide. Boxes are drawn in their place.
BOX, TICKED_BOX = "\ue900", "\ue901"


@dataclass
class Findings:
    """Gathered as one text is parsed."""

    slips: dict[str, Mistake] = field(default_factory=dict)  # warnings, by the words that they are about
    tables: dict[str, str] = field(default_factory=dict)  # each one's header, by its name in the markup
    references: dict[str, str] = field(default_factory=dict)  # each as it was typed, by the name in it
    pictures: dict[tuple[str, str], str] = field(default_factory=dict)  # likewise, by file and width

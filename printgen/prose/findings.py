"""What reading a long text has turned up, besides its markup."""

from dataclasses import dataclass, field

from printgen.problems import Mistake


@dataclass
class Findings:
    """Gathered as one text is parsed."""

    slips: dict[str, Mistake] = field(default_factory=dict)  # warnings, by the words that they are about
    tables: dict[str, str] = field(default_factory=dict)  # each one's header, by its name in the markup

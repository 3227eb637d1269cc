"""What the cache's keys say of printgen itself, so that no change to its code leaves a stale result."""

from functools import cache
from hashlib import sha256
from pathlib import Path


@cache
def code_digest(package: Path = Path(__file__).parents[2]) -> str:
    """Returns a digest of all our Python."""
    whole = sha256()
    for path in sorted(package.rglob("*.py")):
        whole.update(sha256(path.read_bytes()).digest())
    return whole.hexdigest()

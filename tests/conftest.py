import gc
import json
import shlex
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from printgen.cli.main import main
from printgen.pdf.rendering import workers

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# A background job ignores Ctrl-C, and the commands that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """Layout makes objects by the million, and the usual thresholds search them for garbage too often."""
    gc.freeze()
    gc.set_threshold(200_000, 10, 10)


@pytest.fixture(scope="session")
def cache_of_this_run(tmp_path_factory, worker_id):
    """It starts empty, and every worker uses it."""
    own = tmp_path_factory.getbasetemp()
    return (own if worker_id == "master" else own.parent) / "cache"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, tmp_path_factory, cache_of_this_run, monkeypatch):
    """Every test runs in a folder of its own, with none of the user's settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRINTGEN_CACHE_DIR", str(cache_of_this_run))
    monkeypatch.setenv("PRINTGEN_DATA_DIR", str(tmp_path_factory.mktemp("data")))
    # The other cores have tests of their own. A command in a process of its own still starts workers.
    monkeypatch.setattr(workers, "spare_cores", lambda: 0)
    for name in ("PAPER", "FLIP", "BACK_ORDER", "BACK_OFFSET"):
        monkeypatch.delenv(f"PRINTGEN_{name}", raising=False)


@pytest.fixture
def run():
    """Types a command line, and insists on its exit status. A traceback fails the test."""

    def run(line, status=0, **how):
        result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False, **how)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def problems():
    """What `check` says of a.yaml, as (line, severity, code, message)."""

    def problems(content):
        Path("a.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        result = CliRunner().invoke(main, ["check", "a.yaml", "--json"], catch_exceptions=False)
        found = json.loads(result.stdout)["problems"]
        assert result.exit_code == any(each["severity"] == "error" for each in found)
        return [(each["line"], each["severity"], each["code"], each["message"]) for each in found]

    return problems

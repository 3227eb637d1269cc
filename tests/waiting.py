import time


def wait_for(condition):
    """The limit is only there so that a broken test ends."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)

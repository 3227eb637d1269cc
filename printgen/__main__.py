"""`python -m printgen`."""

from printgen.cli.main import run

if __name__ == "__main__":
    run()

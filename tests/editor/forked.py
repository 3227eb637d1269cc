"""The fork server imports this once, so an editor that is forked from it need import nothing."""

import gc
import os
import sys

import uvicorn.protocols.http.auto  # noqa: F401

import printgen.editor.routes
import printgen.editor.serving
import printgen.pdf.rendering.batch  # noqa: F401
from printgen.cli.main import run
from printgen.pdf.rendering import workers

gc.freeze()


def be_the_command(arguments, environment, stdout, stderr):
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout, sys.stderr = (os.fdopen(os.dup(each.fileno()), "w") for each in (stdout, stderr))
    # The other cores have tests of their own.
    workers.spare_cores = lambda: 0
    sys.argv = ["printgen", *arguments]
    run()

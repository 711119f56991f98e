"""A real server, and Chromium on a phone or a desk."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.seating import seat
from tests.browser.visitor import DESK, HOME_NETWORK, PHONE, Visitor

# As patient as a click is, since a busy machine can take more than the usual five seconds.
expect.set_options(timeout=30_000)

# Chromium would otherwise emulate a graphics card, and load its own toolbar as pages of every
# window. This list of features takes the place of Playwright's, so it repeats the last three.
UNWANTED = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "SpareRendererForSitePerProcess"),
    *("HttpsUpgrades", "OptimizationHints", "PaintHolding"),
]
FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    f"--disable-features={','.join(UNWANTED)}",
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1",
]


def launch(playwright):
    path = os.environ.get("DINOBOX_CHROMIUM") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


@contextmanager
def serving(folder, **settings):
    database, env = folder / "tables.db", os.environ | settings
    command = [sys.executable, "-m", "dinobox", "serve", "--port", "0", "--db", str(database)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        try:
            yield re.search(r"http://[\d.:]+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("browser")


@pytest.fixture(scope="session")
def site(site_folder):
    with serving(site_folder) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is up, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, site):
    """Opens the shelf in a browser of its own. Any console error fails the test."""
    visitors = []

    def visit(screen, address=site):
        visitors.append(Visitor(browser, address, screen))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def phone(visit):
    return visit(PHONE)


@pytest.fixture
def desk(visit):
    return visit(DESK)


@pytest.fixture
def sit(site, site_folder):
    """`sit(visitor, state, seats=None)` opens a table at that state, and returns the page.

    The state's dice and shuffles come with it. `seats` has a name for each person and None for
    each bot: by default Ana, and then bots. It can be called again for the same visitor.
    """
    database = site_folder / "tables.db"
    return lambda visitor, state, seats=None: seat(database, visitor, state, seats)

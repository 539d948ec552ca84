"""A page in the installed Chromium, which can reach only files and loopback."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

needs_chromium = pytest.mark.skipif(not shutil.which("chromium"), reason="no Chromium is installed")


@contextmanager
def chromium_page(**options):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=quiet, chromium_sandbox=not is_root
        ).new_page(**options)
        page.route(
            lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"),
            lambda route: route.abort(),
        )
        yield page

"""The demo in Chromium, driven as a person would drive it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1180, "height": 980}
CARD = re.compile(r"(10|[2-9JQKA])[↪★]*$")


@contextmanager
def demo(viewport=PHONE):
    command = [sys.executable, "-m", "durak_bot", "demo", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process, sync_playwright() as driver:
        try:
            url = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
            found = os.environ.get("CHROMIUM") or next(
                filter(None, map(shutil.which, ("chromium", "google-chrome"))), None
            )
            browser = driver.chromium.launch(executable_path=found)
            page = browser.new_page(viewport=viewport, device_scale_factor=2)
            page.set_default_timeout(30_000)
            page.goto(url)
            yield Page(page)
            browser.close()
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(20)
            finally:
                process.kill()
    assert process.returncode == 0


class Page:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list article.channel-message")

    def settle(self):
        self.page.wait_for_timeout(150)
        expect(self.page.locator("#action-status")).not_to_contain_text("…", timeout=30_000)

    def press(self, label):
        self.messages.get_by_role("button", name=label, exact=True).last.click()
        self.settle()

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def slash(self, command):
        box = self.page.locator("#channel-composer-input")
        box.click()
        box.press_sequentially(f"/durak {command}")
        self.page.locator("[role=option]:visible").first.click()
        self.page.locator("#send-message").click()
        self.settle()

    def sees(self, text):
        expect(self.messages.filter(has_text=text).last).to_be_visible(timeout=30_000)

    @property
    def hand(self):
        return self.messages.filter(
            has=self.page.get_by_role("button", name=re.compile("Refresh|Rematch"))
        ).last

    def move(self):
        """Play the first card that can be played, or else Take or Done. False if there is nothing to do."""
        for name in (re.compile("^Beat "), CARD, re.compile("^(Take|Done)$")):
            playable = self.hand.get_by_role("button", name=name, disabled=False)
            if playable.count():
                try:
                    playable.first.click(timeout=2000)
                except PageTimeout:  # the table moved on first
                    return False
                self.settle()
                return True
        return False

    def finished(self):
        return self.hand.get_by_role("button", name="Rematch").count() > 0

    def play_out(self):
        for _ in range(1500):
            if self.finished():
                return
            if not self.move():
                self.page.wait_for_timeout(300)
        raise AssertionError("the game did not end")

    def shoot(self, path):
        self.page.wait_for_timeout(1800)
        self.page.locator("#channel-timeline").evaluate("list => list.scrollTop = list.scrollHeight")
        self.page.wait_for_timeout(200)
        self.page.screenshot(path=path)

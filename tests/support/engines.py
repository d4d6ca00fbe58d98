"""Firefox and WebKit, driven by Selenium. Controls are found by their roles and names, as a player would."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import (
    JavascriptException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from phone import PATIENCE_MS, PHONE

_PATH = os.pathsep.join([os.environ["PATH"], str(Path(sys.prefix) / "geckodriver" / "bin")])
_PROGRAMS = {"firefox": ("firefox-esr firefox", "geckodriver"), "webkit": ("Xvfb", "WebKitWebDriver")}
ENGINES = tuple(_PROGRAMS)
_NOT_PROXIED = "127.0.0.1"
# There is no graphics card, and optimising Pyodide's code would take longer than the tests do.
_WEBKIT_SETTINGS = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}

_FIND = """const [selector, pattern] = arguments;
const nameOf = (node) => node.getAttribute("aria-label") ?? (node.labels?.[0] ?? node).textContent;
const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
return [...scope.querySelectorAll(selector)].find((node) => new RegExp(pattern).test(nameOf(node).trim()));"""
_ROLES = {
    "button": "button, [role=button]",
    "link": "a[href]",
    "field": "input",
    "heading": "h1, h2",
}
# The page drops a tap that comes soon after another near it, as the second of a double tap.
_SPOT_TO_TAP = """const [target, done] = arguments;
if (!target.ownerSVGElement) target.scrollIntoView({ block: "nearest" });
const middle = () => {
  const { x, y, width, height } = target.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
};
const [[x, y], [lastX, lastY]] = [middle(), window.lastTap ?? [-99, -99]];
setTimeout(() => {
  const isStill = target.isConnected && String(middle()) === String([x, y]);
  const isClear = (target.closest("label, .map-room") ?? target).contains(document.elementFromPoint(x, y));
  done(isStill && isClear && (window.lastTap = [x, y]));
}, Math.hypot(x - lastX, y - lastY) < 40 ? 450 : 50);"""
# Neither engine's window shrinks to a phone's width, so the page is shown in a frame that does.
_FRAME = """const frame = Object.assign(document.createElement("iframe"), arguments[0]);
Object.assign(frame.style, { border: "none", position: "fixed", left: 0, top: 0 });
document.body.replaceChildren(frame);
return frame;"""
_NOTE_FAULTS = """top.faults ??= [];
addEventListener("error", (event) => top.faults.push(event.message));
addEventListener("unhandledrejection", (event) => top.faults.push(String(event.reason)));"""


def programs_for(engine):
    """The paths of its two programs, with None for one that is not installed."""
    found = [[shutil.which(name, path=_PATH) for name in names.split()] for names in _PROGRAMS[engine]]
    return [next(filter(None, paths), None) for paths in found]


@contextmanager
def launched(engine, proxy):
    """Every name leads to `proxy`, a server of the test's own, so that nothing can leave this machine."""
    with {"firefox": _firefox, "webkit": _webkit}[engine](*programs_for(engine), proxy) as driver:
        # WebKit's client would otherwise wait for ever on a browser that has died, even to quit it.
        driver.command_executor.client_config.timeout = PATIENCE_MS / 1000 + 5
        driver.set_script_timeout(PATIENCE_MS / 1000)
        driver.set_page_load_timeout(PATIENCE_MS / 1000)
        driver.set_window_size(800, 1000)
        yield driver


def _firefox(program, driver, proxy):
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy, "noProxy": [_NOT_PROXIED]})
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def _webkit(xvfb, driver, proxy):
    line = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            display = _WEBKIT_SETTINGS | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            # Not `options.proxy`: WebKitGTK 2.50 reads past the end of its `noProxy` list, and can crash.
            for flag in ("--automation", f"--proxy=http://{proxy}", f"--ignore-host={_NOT_PROXIED}"):
                options.add_argument(flag)
            with webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(driver, env=os.environ | display)
            ) as it:
                yield it
        finally:
            screen.terminate()


class Player:
    """Names are regular expressions, matched from their start."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        passing = (JavascriptException, StaleElementReferenceException)
        try:
            return WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1, passing).until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"Waited in vain. The page says:\n{self.text()}") from None

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def visit_on_phone(self, url):
        self.driver.get(f"{url}scoring_page/page/start.js")  # any file of its origin that shows as text
        self.run("localStorage.clear()")
        self.driver.switch_to.frame(self.run(_FRAME, {"src": url, **PHONE["viewport"]}))
        self.find("heading", "routepress")
        self.run(_NOTE_FAULTS)

    def faults(self):
        return self.run("return top.faults ?? []")

    def text(self):
        return self.run("return document.body?.innerText ?? ''")

    def sees(self, text):
        self.until(lambda: text in " ".join(self.text().split()))

    def find(self, role, name):
        return self.until(lambda: self.run(_FIND, _ROLES[role], f"^(?:{name})"))

    def _tap(self, find):
        """Once the target has come to rest with nothing over it."""
        x, y = self.until(lambda: self.driver.execute_async_script(_SPOT_TO_TAP, find()))
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def tap(self, name, role="button"):
        self._tap(lambda: self.find(role, name))

    def tap_picture(self, selector):
        """A map's routes and a sheet's cells are parts of one picture, with no role of their own."""
        self._tap(
            lambda: self.until(lambda: self.run("return document.querySelector(arguments[0])", selector))
        )

    def type(self, label, text):
        self.find("field", label).send_keys(text)

    def start(self, ruleset, mode=None):
        self.run("location.hash = arguments[0]", f"#/new/{ruleset}")
        self.type("Name of player 1", "Ada")
        self.type("Name of player 2", "Ben")
        if mode:
            self.tap(mode, "field")
        self.tap("Start scoring")

    def has_total(self, name, points):
        self.find("button", rf"{name}\s*{points}\s*points")

    def fits_the_screen(self):
        return self.run("return document.documentElement.scrollWidth <= innerWidth")

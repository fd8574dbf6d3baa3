"""Firefox and WebKit as Debian ships them, through Selenium: Playwright needs builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from oraksil.text.translator import Translator
from tests.server.browser.visitor import LAYOUT_FAULTS, PATIENCE_MS

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
GECKODRIVER = shutil.which("geckodriver")
WEBKIT_DRIVER = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")

# geckodriver itself turns off updates, telemetry and the check for a captive portal.
_QUIET_FIREFOX = {
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "media.gmp-manager.updateEnabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
}
_NOT_READY = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)
_FIND_CONTROL = """
    const within = document.querySelector("dialog[open]") ?? document;
    const nameOf = (each) => each.getAttribute("aria-label") ?? each.innerText.trim();
    return [...within.querySelectorAll("button:enabled, a, label, [role=button]")]
        .find((each) => each.getClientRects().length && nameOf(each) === arguments[0]);
"""
_IS_STILL = """return document.getAnimations().every(
    (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""


@contextmanager
def firefox(proxy_port, profile=None, preferences=None, **variables):
    """Whatever it might ask of a host other than this one goes to the proxy, to be refused."""
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("--headless")
    if profile:
        options.arguments.extend(["-profile", str(profile)])
    options.proxy = _proxy_at(proxy_port)
    for name, value in (_QUIET_FIREFOX | (preferences or {})).items():
        options.set_preference(name, value)
    # Without this variable, a released Firefox ignores `services.settings.server`.
    environment = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", **variables}
    service = webdriver.FirefoxService(GECKODRIVER, env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(proxy_port):
    """Likewise. It cannot run without a screen."""
    options = webdriver.WebKitGTKOptions()
    options.proxy = _proxy_at(proxy_port, no_proxy=["127.0.0.1"])
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = WebKitService(WEBKIT_DRIVER, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def _proxy_at(port, no_proxy=()):
    address = f"127.0.0.1:{port}"
    return webdriver.Proxy({"httpProxy": address, "sslProxy": address, "noProxy": list(no_proxy)})


class SeleniumVisitor:
    """Like `Visitor`, it finds things by what they say."""

    def __init__(self, driver, url, language):
        self.driver, self.url, self.text = driver, url, Translator(language)
        self.faults = []
        # A driver that never answers would otherwise hold its thread, and the test, for ever.
        driver.command_executor.client_config.timeout = PATIENCE_MS / 1000

    def until(self, is_met, what):
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, _NOT_READY)
        try:
            return wait.until(lambda _: is_met())
        except exceptions.TimeoutException:
            raise AssertionError(f"no {what} in: {self.find('body').text!r}") from None

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True, selector)

    def press(self, *keys):
        def click(name):
            control = self.driver.execute_script(_FIND_CONTROL, name)
            return control and (control.click() or True)

        for key in keys:
            name = self.text(key) if "." in key else key
            self.until(lambda name=name: click(name), name)

    def sees(self, key, within="body"):
        words = self.text(key) if "." in key else key
        self.until(lambda: words in self.find(within).get_property("innerText"), words)

    def accept(self, code, name):
        """Follows a room's link. A name is asked for only the first time."""
        self.driver.get(f"{self.url}/r/{code}")
        if name:
            (field := self.find("main input")).clear()
            field.send_keys(name)
        seat = self.text("web.take-seat")

        def is_seated():
            if control := self.driver.execute_script(_FIND_CONTROL, seat):
                control.click()
            return self.driver.find_elements(By.CSS_SELECTOR, ".table")

        self.until(is_seated, "seat")

    def my_turn(self):
        self.find('.table[data-state="turn"]')

    def inspect(self, name):
        """It fits the screen. With SCREENSHOTS set to a folder, a picture is left there."""
        self.until(lambda: self.driver.execute_script(_IS_STILL), "end of the animations")
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder, f"{name}-{self.driver.name}.png"))
        faults = self.driver.execute_script(f"const find = {LAYOUT_FAULTS}; return find();")
        self.faults += [f"{name}: {fault}" for fault in faults]

"""Firefox and WebKit, through Selenium, since Playwright drives only its own builds of them."""

import os
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from arcade_ops.toolchain import browser

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
WATCH_FOR_ERRORS = """
    window.thrown = [];
    addEventListener("error", (event) => thrown.push(event.message));
    addEventListener("unhandledrejection", (event) => thrown.push(String(event.reason)));
"""


@contextmanager
def dead_end():
    """A port of ours that refuses connections: the proxy for all that is not on loopback."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@contextmanager
def firefox(home, proxy_port, *, block_cookies=False):
    options = webdriver.FirefoxOptions()
    options.binary_location = browser.firefox()
    options.add_argument("--headless")
    preferences = QUIET_FIREFOX | {"network.proxy.type": 1}
    if block_cookies:
        preferences["network.cookie.cookieBehavior"] = 2
    for scheme in ("http", "ssl"):
        preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
        preferences[f"network.proxy.{scheme}_port"] = proxy_port
    for name, value in preferences.items():
        options.set_preference(name, value)
    # Without the variable, a release of Firefox ignores services.settings.server.
    env = _environment(home) | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with webdriver.Firefox(options, webdriver.FirefoxService(browser.geckodriver(), env=env)) as it:
        yield it


@contextmanager
def webkit(home, proxy_port):
    path, proxy = browser.webkit_driver(), f"http://127.0.0.1:{proxy_port}"
    with _virtual_screen() as display:
        env = _environment(home) | {
            "DISPLAY": display,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "http_proxy": proxy,
            "https_proxy": proxy,
            "no_proxy": "127.0.0.1,localhost",
        }
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(path, env=env)) as it:
            yield it


def _environment(home):
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


@contextmanager
def _virtual_screen():
    command = [browser.virtual_screen(), "-displayfd", "1", "-nolisten", "tcp"]
    size = ["-screen", "0", "1400x1000x24"]
    with subprocess.Popen([*command, *size], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Tab:
    """The few things that the tests do in a page, each waiting for its element."""

    def __init__(self, driver, address):
        self.driver, self.address = driver, address
        driver.command_executor.client_config.timeout = 60  # WebKit has none, and may hang

    def open(self, path):
        self.driver.get(self.address + path)
        self.driver.execute_script(WATCH_FOR_ERRORS)

    def until(self, attempt, what):
        wait = WebDriverWait(self.driver, 30, 0.1, ignored_exceptions=[WebDriverException])
        return wait.until(lambda _: attempt(), f"gave up waiting for {what}")

    def find(self, xpath):
        return self.until(lambda: self.driver.find_element(By.XPATH, xpath), xpath)

    def click(self, xpath):
        def clicked():
            # The guard drops a press on a control that has only just appeared.
            settled = f"({xpath})[not(ancestor-or-self::*[@data-settling='true'])]"
            self.driver.find_element(By.XPATH, settled).click()
            return True

        self.until(clicked, xpath)

    def press(self, label):
        self.click(f"//button[not(@disabled)][contains(., '{label}') or @aria-label='{label}']")

    def see(self, text):
        shown = "return document.body.innerText.toLowerCase().includes(arguments[0])"
        self.until(lambda: self.driver.execute_script(shown, text.lower()), text)

    def type(self, keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(keys).perform()

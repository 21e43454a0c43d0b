"""Firefox and WebKit as Debian ships them, each behind the same few real inputs."""

import json
import os
import shutil
import subprocess
from contextlib import closing, contextmanager
from tempfile import TemporaryDirectory

import websocket
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder


class Firefox:
    """Speaks WebDriver BiDi. Debian has no geckodriver, and Playwright needs a later Firefox."""

    def __init__(self, socket):
        self._socket = socket
        self._send("session.new", capabilities={})
        self._tab = {"context": self._send("browsingContext.create", type="tab")["context"]}

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def reload(self):
        self._send("browsingContext.reload", wait="complete", **self._tab)

    def ask(self, function, argument=None):
        script = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        told = self._send("script.evaluate", expression=script, target=self._tab, awaitPromise=True)
        assert told["type"] == "success", told
        return json.loads(told["result"]["value"])

    def drag(self, *points):
        first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        self._send("input.performActions", actions=[mouse], **self._tab)


class WebKit:
    def __init__(self, driver):
        self.goto, self.reload, self._driver = driver.get, driver.refresh, driver

    def ask(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def drag(self, first, *rest):
        actions = ActionBuilder(self._driver, duration=20)
        actions.pointer_action.move_to_location(*first).pointer_down()
        for point in rest:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()


def _program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed: .ci/browsers installs it"
    return path


@contextmanager
def _running(*command, **options):
    """Gives the lines that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process.stdout
        finally:
            process.terminate()


@contextmanager
def firefox():
    program = _program("firefox-esr", "firefox")
    flags = ("--headless", "--remote-debugging-port", "0", "--profile")
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        _running(program, *flags, profile, stderr=subprocess.STDOUT) as lines,
    ):
        address = next(line.split()[-1] for line in lines if "BiDi listening on" in line)
        socket = websocket.create_connection(f"{address}/session", 120, suppress_origin=True)
        with closing(socket):
            yield Firefox(socket)


@contextmanager
def webkit():
    # WebKitGTK cannot run headless, so it gets a screen of its own.
    with _running(_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24") as lines:
        environment = os.environ | {"DISPLAY": f":{next(lines).strip()}"}
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(1200, 850)
            yield WebKit(driver)

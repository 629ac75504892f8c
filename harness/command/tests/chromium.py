"""Drives one tab of headless Chromium, as a reader would, through its DevTools pipe."""

import base64
import json
import os
import select
import shutil
import subprocess
import tempfile
import time

FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --remote-debugging-pipe""".split()
PATIENCE = 120


class Chromium:
    def __init__(self):
        self.profile = tempfile.mkdtemp(prefix="assay-test-")
        flags = [*FLAGS, "--user-data-dir=" + self.profile]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # It reads commands from descriptor 3, and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.unread = b""
        self.sent = 0
        self.session = None
        self.errors = []
        tab = self.send("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.send("Target.attachToTarget", targetId=tab, flatten=True)["sessionId"]
        self.send("Runtime.enable")
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)

    def close(self):
        """It leaves when its pipe is closed."""
        self.process.communicate(timeout=PATIENCE)
        shutil.rmtree(self.profile, ignore_errors=True)

    def receive(self):
        while b"\0" not in self.unread:
            is_ready = select.select([self.process.stdout], [], [], PATIENCE)[0]
            more = is_ready and os.read(self.process.stdout.fileno(), 1 << 20)
            if not more:
                raise ConnectionError("Chromium does not answer")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def send(self, method, **parameters):
        self.sent += 1
        message = {"id": self.sent, "method": method, "params": parameters}
        if self.session:
            message["sessionId"] = self.session
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()
        while (answer := self.receive()).get("id") != self.sent:
            if answer.get("method") == "Runtime.exceptionThrown":
                self.errors.append(answer["params"]["exceptionDetails"])
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def evaluate(self, expression):
        answer = self.send(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression}: {answer['result'].get('description')}")
        return answer["result"].get("value")

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if self.evaluate(f"Boolean({condition})"):
                    return
            except RuntimeError:
                pass  # The page is being replaced.
            if time.monotonic() > deadline:
                raise TimeoutError(condition)
            time.sleep(0.02)

    def load(self, method, **parameters):
        self.evaluate("window.isOld = true")
        self.send(method, **parameters)
        self.wait_for("!window.isOld && document.readyState === 'complete'")

    def open(self, url):
        """Loads the page afresh, even if the tab shows it already."""
        if self.evaluate("location.href").split("#")[0] == url.split("#")[0]:
            self.load("Page.navigate", url="about:blank")
        self.load("Page.navigate", url=url)

    def reload(self):
        self.load("Page.reload")

    def go(self, steps):
        """Back or Forward, within the page."""
        self.evaluate(
            f"new Promise((done) => {{ addEventListener('popstate', done); history.go({steps}); }})"
            ".then(() => {})"
        )

    def set_screen(self, width, height=800, scheme="light", media=""):
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.send("Emulation.setEmulatedMedia", media=media, features=features)
        # A page sees its new size in one frame, and answers it in the next.
        for _ in range(3):
            self.evaluate("new Promise((done) => requestAnimationFrame(() => done()))")

    def texts(self, selector, root="document"):
        """What the elements that are shown say."""
        return self.evaluate(
            f"[...{root}.querySelectorAll({json.dumps(selector)})]"
            ".filter((each) => each.checkVisibility()).map((each) => each.textContent)"
        )

    def click(self, selector, text="", root="document"):
        """With the mouse, on the first such element that starts with the text."""
        x, y = self.evaluate(f"""{{
            const node = [...{root}.querySelectorAll({json.dumps(selector)})]
              .find((each) => each.textContent.startsWith({json.dumps(text)}));
            node.scrollIntoView({{block: "center"}});
            const box = node.getClientRects()[0];
            const frame = node.ownerDocument.defaultView.frameElement?.getBoundingClientRect();
            [box.x + box.width / 2 + (frame?.x ?? 0), box.y + box.height / 2 + (frame?.y ?? 0)]
        }}""")
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        for character in text:
            self.send("Input.insertText", text=character)

    def choose(self, menu, value):
        self.evaluate(f"""{{
            const menu = document.getElementById({json.dumps(menu)});
            menu.value = {json.dumps(value)};
            menu.dispatchEvent(new Event("change"));
        }}""")

    def paste(self):
        """What the clipboard holds."""
        self.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
        self.send("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])
        return self.evaluate(
            "{ const field = document.activeElement; field.remove(); field.value }"
        )

    def pdf(self):
        return base64.b64decode(self.send("Page.printToPDF")["data"])

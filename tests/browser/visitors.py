"""Lends browser contexts to tests. One that has served before has a warm renderer, and costs less.

What a test does to a tab ends with the tab. Storage, cookies and caches are emptied. Whatever else
it does to the context, such as stopping its clock, may not be undone, so that context is closed.
"""

from collections import defaultdict
from functools import partial
from inspect import getmembers, isfunction
from urllib.parse import urlsplit

PATIENCE_MS = 60_000  # A busy machine is not a fault, and one wait may hold the engine's start.
# A context's next tab then goes to the renderer of its last one.
ONE_RENDERER = "--renderer-process-limit=1"
LEAVES_NO_TRACE = {"new_page", "expect_page", "new_cdp_session", "cookies", "storage_state"}


class Visitor:
    """A context. `errors` has what its tabs threw, and with `all_there` each file not found."""

    def __init__(self, browser, options, scripts, all_there):
        self.context = browser.new_context(**options)
        self.errors, self.is_spent, self._origins = [], False, set()
        self.context.set_default_timeout(PATIENCE_MS)
        for script in scripts:
            self.context.add_init_script(script)
        self.context.on("weberror", self._note_error)
        self.context.on("page", lambda tab: tab.on("framenavigated", self._note_origin))
        if all_there:
            self.context.on("response", self._note_missing)
        self.page = self.context.new_page()
        for watched in (self.context, self.context.clock):
            for name, method in getmembers(type(watched), isfunction):
                if not name.startswith("_") and name not in LEAVES_NO_TRACE:
                    setattr(watched, name, partial(self._spend, method, watched))

    def _spend(self, method, *given, **named):
        self.is_spent = True
        return method(*given, **named)

    def _note_error(self, event):
        self.errors.append(event.error.stack or str(event.error))

    def _note_missing(self, response):
        if response.status == 404:
            self.errors.append(f"{response.url} is not there")

    def _note_origin(self, frame):
        if (address := urlsplit(frame.url)).netloc:
            self._origins.add(f"{address.scheme}://{address.netloc}")

    def close_tabs(self):
        """The next one opens first, or the renderer would end."""
        used, self.page = self.context.pages, self.context.new_page()
        for tab in used:
            self._note_origin(tab)  # a pop-up had its first address before we knew of it
            tab.close()

    def forget(self):
        devtools = self.context.new_cdp_session(self.page)
        # This empties the renderer's own cache. Once it has answered, the closed tabs are silent.
        devtools.send("Network.setCacheDisabled", {"cacheDisabled": True})
        devtools.send("Network.clearBrowserCache")
        devtools.send("Network.clearBrowserCookies")
        while self._origins:
            wanted = {"origin": self._origins.pop(), "storageTypes": "all"}
            devtools.send("Storage.clearDataForOrigin", wanted)
        devtools.detach()


class Visitors:
    def __init__(self, browser):
        self._browser, self._idle, self._lent = browser, defaultdict(list), []

    def lend(self, options, scripts=(), *, all_there=False, once=False):
        """A blank tab. With `once`, its context is not worth keeping."""
        alike = self._idle[repr((options, scripts, all_there))]
        if alike:
            (visitor := alike.pop()).forget()
        else:
            visitor = Visitor(self._browser, options, scripts, all_there)
        visitor.is_spent = once
        self._lent.append((visitor, alike))
        return visitor.page

    def take_back(self, *, failed=False):
        """Gives the errors of all that were lent. A test that failed may have left a tab hung."""
        errors = []
        while self._lent:
            visitor, alike = self._lent.pop()
            if failed or visitor.is_spent or visitor.errors:
                visitor.context.close()
            else:
                visitor.close_tabs()
                alike.append(visitor)
            errors += visitor.errors
            visitor.errors.clear()
        return errors

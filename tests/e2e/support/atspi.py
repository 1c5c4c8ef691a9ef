"""Reads a window as a screen reader does, through AT-SPI. Everything it prints is a line of JSON.

Each line of input is a request: ["tree"] or ["press", name]. Text that is added to a live region
is printed as it happens.
"""

import json
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

EMBEDDED = "\ufffc"


def send(**message):
    print(json.dumps(message), flush=True)


def children(node):
    found = (node.get_child_at_index(index) for index in range(node.get_child_count()))
    return [child for child in found if child]


def walk(node):
    yield node
    for child in children(node):
        yield from walk(child)


def own_text(node):
    if "Text" not in node.get_interfaces():
        return ""
    return Atspi.Text.get_text(node, 0, -1).replace(EMBEDDED, "").strip()


def describe(node):
    return {
        "role": node.get_role_name(),
        "name": node.get_name(),
        "text": own_text(node),
        "live": (node.get_attributes() or {}).get("live"),
        "states": [state.value_nick for state in node.get_state_set().get_states()],
        "children": [describe(child) for child in children(node)],
    }


def pages():
    def under(node):
        node.clear_cache()
        if node.get_role() == Atspi.Role.DOCUMENT_WEB:
            return [node]
        return [page for child in children(node) for page in under(child)]

    return under(Atspi.get_desktop(0))


def tree():
    return describe(pages()[0])


def press(name):
    for node in walk(pages()[0]):
        if "button" in node.get_role_name() and name in node.get_name():
            return Atspi.Action.do_action(node, 0)
    return False


def on_request(*_):
    line = sys.stdin.readline()
    if not line:
        sys.exit()
    request, *arguments = json.loads(line)
    try:
        send(answer={"tree": tree, "press": press}[request](*arguments))
    except Exception as error:  # The page is not there yet, or changed while it was read.
        send(error=repr(error))
    return True


def on_event(event):
    try:
        if (event.source.get_attributes() or {}).get("container-live") not in ("polite", "assertive"):
            return
        added = event.any_data
        text = added if isinstance(added, str) else " ".join(map(own_text, walk(added)))
        send(announced=text.replace(EMBEDDED, "").strip())
    except GLib.Error:  # It has already gone again.
        pass


listener = Atspi.EventListener.new(on_event)
listener.register("object:text-changed:insert")
listener.register("object:children-changed:add")
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, on_request)
Atspi.event_main()

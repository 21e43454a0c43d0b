"""Listens in on the line to the engine, whether a server or a web worker is at its other end."""

# Run in every page before its own scripts.
OVERHEAR = """
window.answers = {};
const hear = (name, answer) => (answers[name] ??= []).push(answer);
window.fetch = ((fetch) => async (address, options) => {
  const response = await fetch(address, options);
  const name = options?.method === "POST" && /^app\\/(\\w+)$/.exec(address)?.[1];
  if (name) await response.clone().json().then((answer) => hear(name, answer), () => {});
  return response;
})(fetch);
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => data.reply && hear(this.job, data.reply.body));
  }
  postMessage(message) {
    this.job = message.job?.name ?? this.job;
    super.postMessage(message);
  }
};
"""
ASK = """async ([name, data]) => {
  const { ask } = await import("./app/client/platform/engine.js");
  return ask(name, data);
}"""


def answered(page, operation, action):
    """Do something that asks the engine, and give its answer."""
    page.evaluate("(name) => delete answers[name]", operation)
    action()
    return page.wait_for_function("(name) => answers[name]?.[0]", arg=operation).json_value()


def ask(page, operation, **data):
    """As the page's own scripts would."""
    return page.evaluate(ASK, [operation, data])

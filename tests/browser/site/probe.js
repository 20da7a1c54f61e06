// Listens in on the page's workers, and can ask the engine what the page would.
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window[given[1].name.split(" ")[0]] = this;
    this.addEventListener("message", ({ data: [kind, line, text] }) => {
      if (kind === "ready") this.readyAt = performance.now();
      if (kind === "heard") window.heard.push({ ...JSON.parse(text), line, at: performance.now() });
    });
  }

  postMessage(message, transfer) {
    if (message[0] === "say" && message[2])
      window.said.push({ ...JSON.parse(message[2]), at: performance.now() });
    if (message[0] === "job") window.jobs.push(performance.now());
    super.postMessage(message, transfer);
  }
};
window.heard = [];
window.said = [];
window.jobs = [];
window.ask = (method, path, body = "") =>
  new Promise((answer) => {
    const number = -Math.floor(Math.random() * 1e9);
    const hear = ({ data }) => {
      if (data[1] !== number) return;
      window.engine.removeEventListener("message", hear);
      answer(JSON.parse(data[2] || "null"));
    };
    window.engine.addEventListener("message", hear);
    const bytes = Array.isArray(body) ? Uint8Array.from(body) : new TextEncoder().encode(body);
    window.engine.postMessage(["call", number, method, path, bytes.buffer]);
  });

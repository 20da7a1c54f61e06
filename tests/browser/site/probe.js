// Listens in on the page's worker, and can ask it what the page would.
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.engine = this;
    this.addEventListener("message", ({ data: [kind, line, text] }) => {
      if (kind === "ready") window.readyAt = performance.now();
      if (kind === "heard") window.heard.push({ ...JSON.parse(text), line, at: performance.now() });
    });
  }

  postMessage(message) {
    if (message[0] === "say" && message[2])
      window.said.push({ ...JSON.parse(message[2]), at: performance.now() });
    super.postMessage(message);
  }
};
window.heard = [];
window.said = [];
window.ask = (method, path, body = "") =>
  new Promise((answer) => {
    const number = -Math.floor(Math.random() * 1e9);
    const hear = ({ data }) => {
      if (data[1] !== number) return;
      window.engine.removeEventListener("message", hear);
      answer(JSON.parse(data[2] || "null"));
    };
    window.engine.addEventListener("message", hear);
    window.engine.postMessage(["call", number, method, path, new TextEncoder().encode(body).buffer]);
  });

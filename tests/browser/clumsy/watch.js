// Runs before the page. It notes all that the page commits, and tells where things are.
(() => {
  const unanswered = new Map();
  let [update, committed, messages, releases, dragged] = [null, [], 0, 0, false];

  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "welcome") update = message.update;
        else if (message.type === "update") update = message;
        else if (message.type !== "done" && message.type !== "refused") return;
        const request = unanswered.get(message.id);
        if (request && message.type === "done") committed.push(request);
        unanswered.delete(message.id);
        messages += 1;
      });
    }

    send(text) {
      const { id, type, seat, action, paused } = JSON.parse(text);
      if (id && !unanswered.has(id)) {
        const prompt = update.prompts.find((one) => one.seat === seat);
        const meaning = prompt?.choices.find((one) => one.action === action)?.meaning;
        const open = update.view.fishing?.hole;
        unanswered.set(id, { type, seat, action: action ?? "roll", paused, open, ...meaning });
        dragged ||= meaning?.kind === "drag";
        messages += 1;
      }
      super.send(text);
    }
  };
  for (const type of ["change", "hashchange"])
    addEventListener(type, () => update && committed.push({ type }), true);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => releases++, true);

  // Nobody sees or hears the page, and that work would take most of the time. Boxes stay as they are.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync(`
    html, dialog, ::backdrop { opacity: 0 }
    .board > [aria-hidden] { visibility: hidden }
    .backdrop, .layers, .vignette > *, [data-hole] > .sea-peer { display: none }`);
  document.adoptedStyleSheets = [unpainted];
  window.AudioContext = undefined;

  const all = (selector) => [...document.querySelectorAll(selector)];
  const isMoving = (animation) =>
    animation.playState === "running" && animation.effect.getTiming().iterations !== Infinity;
  const isWaiting = () =>
    update &&
    !unanswered.size &&
    !all("[data-telling]").length &&
    !document.querySelector(".stage")?.getAnimations({ subtree: true }).some(isMoving) &&
    all("[data-choice], [data-outcome], dialog[open]").length;

  function spots() {
    const found = {};
    const note = (name, element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = [x + width / 2, y + height / 2, Math.min(width, height) / 2];
      const top = document.elementFromPoint(spot[0], spot[1]);
      if (top && (element.contains(top) || top.closest(".board")?.contains(element)))
        found[name] ??= spot;
    };
    for (const one of all('[data-target="window"] > circle')) note("window", one);
    for (const one of all("[data-choice]")) note(`choice ${one.dataset.choice}`, one);
    for (const one of [...all(".target"), ...all("[data-target]")])
      note(one.dataset.target, one);
    for (const one of all("[data-hole]")) note(`hole ${one.dataset.hole}`, one.firstChild);
    for (const one of all("[data-place]")) note(`home ${one.dataset.place}`, one);
    for (const one of all("button[aria-label]")) note(one.ariaLabel, one);
    return found;
  }

  /** Waits until the page has heard so many fingers lift, and has nothing left to do. */
  window.look = async (lifts, patience) => {
    const started = performance.now();
    for (let before = -1; before !== messages || releases < lifts || !isWaiting(); ) {
      if (performance.now() - started > patience) throw new Error("The page never came to rest.");
      before = releases < lifts || !isWaiting() ? -1 : messages;
      // A dragged tile's steps are paced, so the next may be a little while in coming.
      const pause = dragged ? 50 : 0;
      dragged = false;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done, pause)));
    }
    const { view, prompts, ending } = update;
    const sheets = all("dialog[open]").map((one) => one.ariaLabel);
    return JSON.stringify({
      view,
      prompts,
      is_over: ending !== null,
      sheets,
      spots: spots(),
      committed: committed.splice(0),
    });
  };
})();

// All that is wrong with the layout of a page, in words. `sentence` is the guide's longest.
async ({ sentence, leastPx, leastShare }) => {
  await document.fonts.ready;
  const gliding = () => document.querySelector(".scene")?.getAnimations().length;
  for (let frame = 0; frame < 2 || gliding(); frame++) await new Promise(requestAnimationFrame);
  const found = [];
  const top = document.querySelector("dialog[open], [data-outcome]") ?? document;
  const all = (selector) => [...top.querySelectorAll(selector)];
  const name = (one) => one.getAttribute("aria-label") ?? (one.textContent || one.className);
  const boxOf = (one) => one.getBoundingClientRect();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const holds = (outer, inner) =>
    inner.left > outer.left - 1 && inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 && inner.bottom < outer.bottom + 1;
  const shared = (a, b) =>
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left) - 0.5) *
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) - 0.5);
  const isRound = (one) => one.matches("circle") || getComputedStyle(one).borderRadius === "50%";
  const overlap = (one, other) => {
    const [a, b] = [boxOf(one), boxOf(other)];
    if (!isRound(one) || !isRound(other)) return shared(a, b) > 0;
    const [[ax, ay], [bx, by]] = [middle(a), middle(b)];
    return Math.hypot(ax - bx, ay - by) < (a.width + b.width) / 2 - 0.5;
  };
  const keepApart = (things) => {
    for (const [n, one] of things.entries())
      for (const other of things.slice(0, n))
        if (overlap(one, other) && !one.contains(other) && !other.contains(one))
          found.push(`${name(one)} overlaps ${name(other)}`);
  };

  const page = new DOMRect(0, 0, innerWidth, innerHeight);
  const [board] = all("[data-board]");
  const scrolls = (one) => one.closest(".reading, .saved-games");
  const isFoldedAway = (one) => one.closest(".workshop") && !one.checkVisibility();
  const controls = all("button, a, [role=button], input[type=range]").filter((one) => !isFoldedAway(one));
  for (const control of controls) {
    if (scrolls(control)) control.scrollIntoView({ block: "center", inline: "center" });
    const box = boxOf(control);
    const side = Math.min(box.width, box.height);
    if (side < leastPx - 0.1) found.push(`${name(control)} is ${side.toFixed(1)} px`);
    if (!holds(board?.contains(control) ? boxOf(board) : page, box))
      found.push(`${name(control)} is cut off`);
    else if (!control.contains(document.elementFromPoint(...middle(box))))
      found.push(`${name(control)} is covered`);
  }
  for (const scroller of all(".reading, .saved-games")) scroller.scrollTo(0, 0);
  const shown = all("h1:not(.unseen), h2, [data-guide], .seat, .crew li, :is(.hearts, .markings) > *");
  const parts = [...controls, ...shown].filter((one) => !scrolls(one) && boxOf(one).width > 12);
  keepApart(parts);
  if (!board) return found;

  const dock = parts.filter((one) => !board.contains(one));
  for (const part of dock)
    if (shared(boxOf(part), boxOf(board))) found.push(`${name(part)} lies on the board`);
  const area = ({ width, height }) => width * height;
  const buttons = all("[data-board] button").reduce((sum, one) => sum + area(boxOf(one)), 0);
  const share = (area(boxOf(board)) - buttons) / area(page);
  if (share < leastShare) found.push(`the board has ${(100 * share).toFixed(1)}% of the page`);
  for (const words of all("[data-guide] p")) {
    const said = words.firstChild.data;
    words.firstChild.data = sentence ?? said;
    if (![...words.parentNode.children].every((one) => holds(boxOf(words.parentNode), boxOf(one))))
      found.push("the guide's words spill over");
    words.firstChild.data = said;
  }
  return found;
}

import type { Telling } from "./telling";

/** What has happened, for a screen reader. */
export function Lines({ telling }: { telling: Telling }) {
  return (
    <div class="unseen" role="log">
      {telling.lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

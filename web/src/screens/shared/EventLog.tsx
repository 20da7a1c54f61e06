import type { EventQueue } from "../../transport/eventQueue";

/** What has happened, for a screen reader. */
export function EventLog({ eventQueue }: { eventQueue: EventQueue }) {
  return (
    <div class="unseen" role="log">
      {eventQueue.lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

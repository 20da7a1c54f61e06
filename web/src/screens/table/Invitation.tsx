import { useSignal } from "@preact/signals";
import { LoaderCircle } from "lucide-preact";
import type { Invitation as Ways } from "../../generated/protocol";
import { api } from "../../transport/api";
import { words } from "../../words";
import { useUntilDone } from "../shared/requests";

const QUIET_ZONE = 4;

function QrCode({ rows }: { rows: string[] }) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={words.scan}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
    >
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

/** Three ways in: a QR code, a link, and a code to say. */
export function Invitation({ id }: { id: string }) {
  const invitation = useSignal<Ways | null>(null);
  useUntilDone(invitation.value !== null, async () => {
    invitation.value = await api.invitation(id).catch(() => invitation.value);
  });
  if (!invitation.value) {
    return (
      <section class="invitation">
        <LoaderCircle class="spin" size={64} role="img" aria-label={words.loading} />
      </section>
    );
  }
  const { code, link, qr, reaches_others } = invitation.value;
  const { host } = new URL(link);
  const [before, after] = link.split(host);
  return (
    <section class="invitation">
      {reaches_others && <QrCode rows={qr} />}
      <div>
        <p>{reaches_others ? words.orType(host) : words.notShared}</p>
        <strong class="code">
          <span>{code.slice(0, 3)}</span>
          <span>{code.slice(3)}</span>
        </strong>
        <a href={link}>
          <span>{after === undefined ? link : [before, <b key="host">{host}</b>, after]}</span>
        </a>
      </div>
    </section>
  );
}

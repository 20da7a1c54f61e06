import { api } from "../../transport/api";
import { Problem } from "../../transport/problem";
import { words } from "../../words";
import { useFetched } from "../shared/requests";

const QUIET_ZONE = 3;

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
  const invitation = useFetched(() => api.invitation(id)).value;
  if (invitation instanceof Problem) return <p role="alert">{invitation.sentence}</p>;
  if (!invitation) return <section class="invitation" />;
  const { code, link, qr, reaches_others } = invitation;
  return (
    <section class="invitation">
      {reaches_others && <QrCode rows={qr} />}
      <div>
        <p>{reaches_others ? words.orType(new URL(link).host) : words.notShared}</p>
        <strong class="code">
          {code.slice(0, 3)} {code.slice(3)}
        </strong>
        <a href={link}>{link}</a>
      </div>
    </section>
  );
}

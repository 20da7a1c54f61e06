import { Download } from "lucide-preact";
import { api } from "../../transport/api";
import { words } from "../../words";

export function DownloadLink({ id }: { id: string }) {
  return (
    <a
      class="round"
      href={api.recordAddress(id)}
      download
      aria-label={words.download}
      title={words.download}
    >
      <Download aria-hidden="true" strokeWidth={2.6} />
    </a>
  );
}

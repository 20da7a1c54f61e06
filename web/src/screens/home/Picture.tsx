import type { Preview } from "../../kit/game";

export function Picture({ preview }: { preview: Preview }) {
  return (
    <svg
      class="picture"
      viewBox="0 0 400 300"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <preview.Picture />
    </svg>
  );
}

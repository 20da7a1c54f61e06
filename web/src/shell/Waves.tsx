const LAYERS = [
  { y: 40, shift: 0 },
  { y: 95, shift: -70 },
  { y: 150, shift: -20 },
];

/** The tide at the foot of the screens before a game. */
export function Waves() {
  return (
    <svg
      class="waves"
      fill="#35b6e0"
      fill-opacity="0.24"
      viewBox="0 0 1400 260"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {LAYERS.map(({ y, shift }) => (
        <path key={y} d={`M${shift} ${y}q50-34 100 0${"t100 0".repeat(15)}V260H${shift}z`} />
      ))}
    </svg>
  );
}

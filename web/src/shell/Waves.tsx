const LAYERS = [
  { y: 40, shift: 0, fill: "#bfe9f5" },
  { y: 95, shift: -70, fill: "#9bdcf0" },
  { y: 150, shift: -20, fill: "#7fd0ea" },
];

/** The tide at the foot of the home screen. */
export function Waves() {
  return (
    <svg
      class="waves"
      viewBox="0 0 1400 260"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {LAYERS.map(({ y, shift, fill }) => (
        <path
          key={y}
          fill={fill}
          d={`M${shift} ${y}q50-34 100 0${"t100 0".repeat(15)}V260H${shift}z`}
        />
      ))}
    </svg>
  );
}

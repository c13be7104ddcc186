import type { JSX } from 'preact';

function starPath(points: number, waist: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / points, corner % 2 ? 10 * waist : 10];
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Filled, as each side's stars and the flag are. */
const SHAPES = {
  side0: starPath(4, 0.36),
  side1: starPath(5, 0.5),
  flag: 'M-7 10V-9H8L4-4 8 1H-6V10Z',
};
const STROKES = {
  h: 'M-8 0H8M2-6 8 0 2 6',
  v: 'M0-8V8M-6 2 0 8 6 2',
  swap: 'M-5 8V-8M-9-4-5-8-1-4M5-8V8M1 4 5 8 9 4',
  leave: 'M8 0H-8M-2-6-8 0-2 6',
  close: 'M-6-6 6 6M6-6-6 6',
  first: 'M-6-7V7M6-7-1 0 6 7',
  back: 'M3-7-4 0 3 7',
  next: 'M-3-7 4 0-3 7',
  last: 'M6-7V7M-6-7 1 0-6 7',
};

export function Icon({ name }: { name: keyof typeof SHAPES | keyof typeof STROKES }): JSX.Element {
  return (
    <svg
      class={`icon ${name} ${name in SHAPES ? 'filled' : ''}`}
      viewBox="-12 -12 24 24"
      aria-hidden="true"
    >
      <path d={{ ...SHAPES, ...STROKES }[name]} />
    </svg>
  );
}

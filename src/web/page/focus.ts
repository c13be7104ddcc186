export const ARROWS: Partial<Record<string, readonly [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Arrows that nothing else has used go from one control to the next, as Tab does. */
export function moveFocusByArrows(event: KeyboardEvent): void {
  const [down = 0, across = 0] = ARROWS[event.key] ?? [];
  const active = document.activeElement;
  const isOwn = active instanceof HTMLInputElement && across !== 0;
  if (down + across === 0 || event.defaultPrevented || event.altKey || event.metaKey || isOwn)
    return;
  const all = [
    ...document.querySelectorAll<HTMLElement>(
      'button:not([tabindex="-1"]), input:checked, input[type=range]',
    ),
  ];
  const index = all.indexOf(active as HTMLElement);
  const next =
    index < 0
      ? (all.find((one) => one.matches('[data-y], .primary')) ?? all[0])
      : all[index + down + across];
  next?.focus();
  event.preventDefault();
}

export function focusBoard(): void {
  document
    .querySelector<HTMLElement>('[data-y][tabindex="0"], .primary')
    ?.focus({ preventScroll: true });
}

export function likesMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** 0xRRGGBB. */
export type Colour = number;

export const NIGHT = 0x12162b;
export const WHITE = 0xffffff;

/** Okabe and Ito's eight for colour-blind readers, with white for their black, and then 18 more. */
export const LETTER_COLOURS: readonly Colour[] = [
  0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0xcc79a7, 0x0072b2, 0xd55e00, 0xe8eaf0, 0x8552e0,
  0x9bd63c, 0xd62f55, 0x5fe8d3, 0x8f5b34, 0xffc2d8, 0x4650e6, 0x77801c, 0xffd49a, 0xb82fb8,
  0x0e7480, 0xbcaaff, 0xff8672, 0x2b7d2f, 0x8c97a8, 0xbff2b4, 0x8f2450, 0xb8e2ff,
];

const red = (colour: Colour): number => colour >> 16;
const green = (colour: Colour): number => (colour >> 8) & 0xff;
const blue = (colour: Colour): number => colour & 0xff;

/** `share` of the way from one colour to another. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const between = (part: typeof red): number =>
    Math.round(part(from) + (part(to) - part(from)) * share);
  return (between(red) << 16) | (between(green) << 8) | between(blue);
}

export function distance(a: Colour, b: Colour): number {
  return Math.hypot(red(a) - red(b), green(a) - green(b), blue(a) - blue(b));
}

/** Whichever of night and white is easier to read on a colour. */
export function inkOn(colour: Colour): Colour {
  const light = (part: typeof red): number => (part(colour) / 255) ** 2.2;
  return 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue) > 0.2 ? NIGHT : WHITE;
}

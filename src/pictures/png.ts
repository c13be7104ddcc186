import { crc32, deflateSync } from 'node:zlib';

// Written here because the libraries that take a palette compress in JavaScript, several times slower.

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [BITS_A_PIXEL, HAS_PALETTE] = [8, 3];
const COMPRESSION = 3;

function chunk(type: string, data: Uint8Array): Buffer {
  const whole = Buffer.alloc(data.length + 12);
  whole.writeUInt32BE(data.length);
  whole.write(type, 4);
  whole.set(data, 8);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** `lines` holds, for each row, a zero and then an index into `palette` for each pixel. */
export function encodePng(
  width: number,
  height: number,
  palette: readonly number[],
  lines: Uint8Array,
): Uint8Array {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header.set([BITS_A_PIXEL, HAS_PALETTE], 8);
  const colours = Buffer.alloc(3 * palette.length);
  for (const [index, colour] of palette.entries()) colours.writeUIntBE(colour, 3 * index, 3);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('PLTE', colours),
    chunk('IDAT', deflateSync(lines, { level: COMPRESSION })),
    chunk('IEND', new Uint8Array()),
  ]);
}

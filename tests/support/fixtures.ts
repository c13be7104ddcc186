import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

export const sampleStars = JSON.parse(fixture('sample-stars.json'));
export const sampleRing = JSON.parse(fixture('sample-ring.json'));
export const boardFileRows = fixture('board.txt').trim().replaceAll(' ', '').split('\n');

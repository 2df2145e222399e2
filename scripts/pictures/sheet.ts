import { join } from 'node:path';
import sharp from 'sharp';
import { ROOT } from '../lib/run.mjs';

const WIDTH = 1600;
const GAP = 32;
const BACKGROUND = '#2B2438';

/** Saves a picture for the README, as small as it can be while its text stays sharp. */
export async function savePicture(name: string, image: Buffer): Promise<void> {
  await sharp(image)
    .resize({ width: WIDTH, withoutEnlargement: true })
    .webp({ quality: 72, effort: 6, smartSubsample: true })
    .toFile(join(ROOT, `docs/pictures/${name}.webp`));
}

/** Screenshots of one height, in a row. */
export async function sideBySide(shots: readonly Buffer[]): Promise<Buffer> {
  const placed = [];
  let left = GAP;
  for (const input of shots) {
    placed.push({ input, left, top: GAP });
    left += (await sharp(input).metadata()).width + GAP;
  }
  const height = (await sharp(shots[0]).metadata()).height + 2 * GAP;
  return sharp({ create: { width: left, height, channels: 3, background: BACKGROUND } })
    .composite(placed)
    .png()
    .toBuffer();
}

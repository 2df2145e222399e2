export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far along an animation is, from 0 before it begins to 1 once it is over. */
export function progress(now: number, began: number, ms: number): number {
  return clamp((now - began) / ms, 0, 1);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Goes a little past 1 and settles, as a thing that pops into place. */
export function overshoot(share: number): number {
  const left = share - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** A number from 0 to 1 that is always the same for a tile: for scattering decoration. */
export function scatter(x: number, y: number, salt: number = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

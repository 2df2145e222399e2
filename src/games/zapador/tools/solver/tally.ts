import type { Budget } from './budget.ts';
import type { Box, Region } from './regions.ts';

// A region's layouts are counted box by box. All the ways of filling the boxes so far that leave
// the same needs in the clues half done have the same future, so they are merged into one state.

/** A state keeps its weights by number of mines: that of `k` is at `offset + k` in the tally. */
interface State {
  /** What each clue half done still needs, a digit a slot. */
  readonly key: number;
  least: number;
  most: number;
  offset: number;
}

interface Step {
  readonly from: State;
  readonly to: State;
  readonly mines: number;
  weight: number;
}

export interface Tally {
  readonly region: Region;
  /** The weight of the layouts with `least` mines, one more, and so on. They add up to 1. */
  readonly ways: readonly number[];
  readonly least: number;
  /** The logarithm of what the weights were divided by. */
  readonly logScale: number;
  readonly layers: readonly (readonly Step[])[];
  readonly weights: readonly number[];
}

/** Beyond this a key's digits can no longer be read exactly. */
const LARGEST_KEY = Number.MAX_SAFE_INTEGER / 2;
const COST_OF_STEP = 40;
/** Up to so many states, looking through them is quicker than a map. */
const FEW_STATES = 12;

/**
 * Counts the layouts that satisfy a region; nothing if there is none. Each mine weighs `odds`,
 * which cancels out in the end and keeps the likely counts within the range of a float.
 */
export function tallyOf(region: Region, odds: number, budget: Budget): Tally | undefined {
  const places = placeValues(region, budget);
  const layers: Step[][] = [];
  const weights = [1];
  let states: State[] = [{ key: 0, least: 0, most: 0, offset: 0 }];
  let logScale = 0;
  for (const box of region.boxes) {
    const steps: Step[] = [];
    states = advance(states, box, places, odds, steps, budget);
    if (states.length === 0) return undefined;
    logScale += carry(steps, states, weights, budget);
    layers.push(steps);
  }
  const { least, offset } = states[0]!;
  return { region, ways: weights.slice(offset + least), least, logScale, layers, weights };
}

function placeValues(region: Region, budget: Budget): number[] {
  let base = 2;
  for (const { needs } of region.clues) base = Math.max(base, needs + 1);
  const places = [1];
  for (let slot = 0; slot < region.slots; slot++) places.push(places[slot]! * base);
  if (places[region.slots]! > LARGEST_KEY) budget.giveUp();
  return places;
}

/** The states after one more box. Adds to `steps` the ways of getting to them. */
function advance(
  states: readonly State[],
  { tiles, touches }: Box,
  places: readonly number[],
  odds: number,
  steps: Step[],
  budget: Budget,
): State[] {
  const next: State[] = [];
  const byKey = states.length > FEW_STATES ? new Map<number, State>() : undefined;
  for (const from of states) {
    let start = from.key;
    let perMine = 0;
    let fewest = 0;
    let most = tiles.length;
    for (const { clue, slot, opens, room } of touches) {
      const place = places[slot]!;
      const higher = Math.floor(from.key / places[slot + 1]!) * places[slot + 1]!;
      const needs = opens ? clue.needs : Math.floor((from.key - higher) / place);
      if (opens) start += needs * place;
      perMine += place;
      fewest = Math.max(fewest, needs - room);
      most = Math.min(most, needs);
    }
    let weight = 1;
    for (let mines = 0; mines <= most; mines++) {
      if (mines >= fewest) {
        const to = stateWith(start - mines * perMine, next, byKey);
        to.least = Math.min(to.least, from.least + mines);
        to.most = Math.max(to.most, from.most + mines);
        steps.push({ from, to, mines, weight });
        budget.spend(COST_OF_STEP);
      }
      weight *= (odds * (tiles.length - mines)) / (mines + 1);
    }
  }
  return next;
}

function stateWith(key: number, states: State[], byKey: Map<number, State> | undefined): State {
  const known = byKey ? byKey.get(key) : states.find((state) => state.key === key);
  if (known) return known;
  const state = { key, least: 1 << 20, most: 0, offset: 0 };
  states.push(state);
  byKey?.set(key, state);
  return state;
}

/** Works out the new states' weights, scaled to add up to 1. Gives the scale's logarithm. */
function carry(steps: Step[], states: State[], weights: number[], budget: Budget): number {
  const first = weights.length;
  for (const state of states) {
    budget.spend(4 * (state.most - state.least));
    state.offset = weights.length - state.least;
    for (let k = state.least; k <= state.most; k++) weights.push(0);
  }
  let total = 0;
  for (const { from, to, mines, weight } of steps) {
    for (let k = from.least; k <= from.most; k++) {
      const added = weights[from.offset + k]! * weight;
      weights[to.offset + k + mines]! += added;
      total += added;
    }
  }
  for (let i = first; i < weights.length; i++) weights[i]! /= total;
  for (const step of steps) step.weight /= total;
  return Math.log(total);
}

/**
 * The chance of a mine on a tile of each box, when the rest of the board gives each entry of `ways`
 * the weight in `rest`. Mined and safe are summed apart, so that certainty is exactly 0 or 1.
 */
export function boxChances(tally: Tally, rest: readonly number[]): number[] {
  const { region, layers, weights } = tally;
  const later = Array<number>(weights.length).fill(0);
  rest.forEach((weight, i) => (later[weights.length - rest.length + i] = weight));
  const chances = Array<number>(layers.length).fill(0);
  for (let box = layers.length - 1; box >= 0; box--) {
    const size = region.boxes[box]!.tiles.length;
    let mined = 0;
    let safe = 0;
    for (const { from, to, mines, weight } of layers[box]!) {
      let through = 0;
      for (let k = from.least; k <= from.most; k++) {
        const onward = later[to.offset + k + mines]! * weight;
        later[from.offset + k]! += onward;
        through += weights[from.offset + k]! * onward;
      }
      mined += through * mines;
      safe += through * (size - mines);
    }
    chances[box] = mined / (mined + safe);
  }
  return chances;
}

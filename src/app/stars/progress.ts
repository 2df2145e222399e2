import { CHAPTERS, LEVELS_PER_CHAPTER, optionsOfLevel } from '../../engine/contract/adventure.ts';
import { MOST_STARS, starsOf } from '../../engine/contract/stars.ts';
import { RecuadroError } from '../../engine/errors.ts';
import type { Replay } from '../../engine/run/replay.ts';
import { type Clear, type Goal, indexOfLevel, type StarScheme } from '../../stage/stars.ts';
import { loadView } from '../../views/index.ts';
import type { Part } from '../shell/parts.ts';
import { isFromTools } from '../shell/routes.ts';
import { inSlices } from '../shell/slices.ts';
import { replayOf, type RunRecord } from '../storage/history.ts';
import { peekSave } from '../storage/saves.ts';
import {
  clearsPlayedIn,
  clearsReadIn,
  firstLevelOf,
  isCleared,
  lastLevelOfRecord,
  levelsBefore,
} from './clears.ts';

const ADVENTURE_GOALS = Array.from({ length: CHAPTERS * LEVELS_PER_CHAPTER }, (_, index) => ({
  options: optionsOfLevel(index + 1),
}));

/** An adventure's records hold their stars, so they are counted without its levels. */
const ADVENTURE: StarScheme = {
  goals: ADVENTURE_GOALS,
  goalOf: (clear) => (clear.hasBoard ? -1 : indexOfLevel(ADVENTURE_GOALS, clear)),
};

async function schemeOf(part: Part): Promise<StarScheme | undefined> {
  return part.mode === 'adventure' ? ADVENTURE : (await part.loadStars?.())?.scheme;
}

function mostStarsOf({ isCustom }: Goal): number {
  return isCustom ? 1 : MOST_STARS;
}

/** V3, V4 */
export function starsFor(goal: Goal, clear: Clear): number {
  if (!goal.isStage) return clear.stars ?? starsOf(goal.marks, clear);
  if (clear.assisted) return 1;
  return firstLevelOf(clear.options) === 1 ? MOST_STARS : 2;
}

/** The best stars of each of a game's goals. */
export class Progress {
  readonly scheme: StarScheme;
  readonly stars: number[];

  constructor(scheme: StarScheme) {
    this.scheme = scheme;
    this.stars = scheme.goals.map(() => 0);
  }

  get earned(): number {
    return this.stars.reduce((sum, stars) => sum + stars, 0);
  }

  get possible(): number {
    return this.scheme.goals.reduce((sum, goal) => sum + mostStarsOf(goal), 0);
  }

  add(clear: Clear): void {
    const index = this.scheme.goalOf(clear);
    const goal = this.scheme.goals[index];
    if (goal) this.stars[index] = Math.max(this.stars[index]!, starsFor(goal, clear));
  }

  /** Whether a closer look at this level could give its goal another star. */
  couldGainFrom(clear: Clear): boolean {
    const index = this.scheme.goalOf(clear);
    const goal = this.scheme.goals[index];
    if (!goal) return false;
    const atBest = goal.isStage ? starsFor(goal, { ...clear, assisted: false }) : MOST_STARS;
    return this.stars[index]! < atBest;
  }
}

/** From the part's records among these, and from its save. */
export async function progressOf(
  part: Part,
  runs: readonly RunRecord[],
): Promise<Progress | undefined> {
  const scheme = await schemeOf(part);
  if (!scheme) return undefined;
  const progress = new Progress(scheme);
  const own = runs.filter(({ game, ticket }) => game === part.id && !isFromTools(ticket.from));
  const unsettled = own.filter((record) => addRecord(progress, record));
  // The latest games tend to be the best, and then most of the others need no look.
  for (const record of unsettled.reverse()) {
    if (!mayHoldMore(progress, record)) continue;
    for (const clear of await rememberedClears(part, scheme, record)) progress.add(clear);
  }
  const save = peekSave(part.id);
  if (save && hasCampaigns(scheme) && !isFromTools(save.ticket.from)) {
    for (const clear of await clearsIn(part, scheme, async () => save.replay)) progress.add(clear);
  }
  return progress;
}

function hasCampaigns({ measuresLevels, goals }: StarScheme): boolean {
  return measuresLevels === true || goals.some(({ isStage }) => isStage);
}

/** Adds what a record tells by itself. True if its replay may tell more. */
function addRecord(progress: Progress, record: RunRecord): boolean {
  const { scheme } = progress;
  const last = lastLevelOfRecord(record);
  if (isCleared(record)) progress.add(last);
  if (!hasCampaigns(scheme)) return false;
  // A level whose figures are not known is worth what one with help is.
  const assisted = last.assisted || scheme.measuresLevels === true;
  const earlier = levelsBefore({ ...last, assisted }, scheme.goals.length);
  for (const clear of earlier) progress.add(clear);
  return (assisted && earlier.length > 0) || isUnknownDaily(scheme, record);
}

/** The record of a daily challenge does not say which of the measured boards was dealt. */
function isUnknownDaily(scheme: StarScheme, record: RunRecord): boolean {
  return scheme.measuresLevels === true && record.options.daily !== undefined && isCleared(record);
}

function mayHoldMore(progress: Progress, record: RunRecord): boolean {
  const { scheme } = progress;
  const earlier = levelsBefore(lastLevelOfRecord(record), scheme.goals.length);
  return isUnknownDaily(scheme, record) || earlier.some((clear) => progress.couldGainFrom(clear));
}

/** For as long as the page is open. A record that goes on gets a new time. */
const remembered = new Map<string, Clear[]>();

async function rememberedClears(
  part: Part,
  scheme: StarScheme,
  { id, at }: RunRecord,
): Promise<Clear[]> {
  const key = `${id} ${at}`;
  const clears = remembered.get(key) ?? (await clearsIn(part, scheme, () => replayOf(id)));
  if (clears.length > 0) remembered.set(key, clears);
  return clears;
}

/** A replay that cannot be read or played has nothing to add to its record. */
async function clearsIn(
  part: Part,
  scheme: StarScheme,
  read: () => Promise<Replay>,
): Promise<Clear[]> {
  try {
    const replay = await read();
    const clears = replay.options.board === undefined ? clearsReadIn(replay) : [];
    if (!scheme.measuresLevels || clears.length === 0) return clears;
    const { game } = await loadView(part);
    return (await inSlices(clearsPlayedIn(game, replay), {})) ?? [];
  } catch (error) {
    if (error instanceof RecuadroError) return [];
    throw error;
  }
}

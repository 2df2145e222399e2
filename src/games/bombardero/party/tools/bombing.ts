import { HORIZON_TICKS, type Threat } from './forecast.ts';
import type { Figure, Outlook } from './outlook.ts';

// What a bomb is worth, in walls.
const TRAP = 20;
const SHOT = 3;
const BURNT_FIND = -2;
/** He plants only if he could still get away with the fuses this much shorter. */
const SPARE_TICKS = 60;
/** Lives are reckoned in steps, so a lead of less than one may be none. */
const LEAD_TICKS = 25;

/** What a miner has in mind at one moment. */
export interface Intent {
  readonly shoots: boolean;
  /** Whether he sees that a bomb would leave a rival no way out. */
  readonly setsTraps: boolean;
  /** Whether he thinks of the bomb with which a rival may answer. */
  readonly isWary: boolean;
}

/** The best bomb that he can plant from where he stands, if any is worth it. */
export function bestBomb(outlook: Outlook, intent: Intent): Threat | undefined {
  const { me } = outlook;
  return outlook
    .tilesToPlant(me)
    .map((tile) => outlook.bombOf(me, tile))
    .map((bomb) => ({ bomb, worth: worthOf(outlook, bomb, intent) }))
    .filter(({ worth }) => worth > 0)
    .sort((one, other) => other.worth - one.worth)
    .find(({ bomb }) => canOutlive(outlook, bomb, intent))?.bomb;
}

function lifeWith(outlook: Outlook, miner: Figure, more: Threat[], margin: number = 0): number {
  return outlook.forecast(miner, [...outlook.bombs, ...more], margin).lifeFrom(miner.tile, 0);
}

function worthOf(outlook: Outlook, bomb: Threat, { shoots, setsTraps }: Intent): number {
  const burnt = outlook.finds.filter((tile) => bomb.hits.includes(tile)).length;
  const shot = shoots ? outlook.rivals.filter(({ tile }) => bomb.hits.includes(tile)).length : 0;
  const isTrapped = (rival: Figure): boolean =>
    lifeWith(outlook, rival, [bomb]) < lifeWith(outlook, rival, []);
  const trapped = setsTraps ? outlook.rivalsNear(bomb.tile).filter(isTrapped).length : 0;
  return outlook.wallsBrokenBy(bomb) + BURNT_FIND * burnt + SHOT * shot + TRAP * trapped;
}

/** Where the wall will get everyone, it is enough to be the last. */
function canOutlive(outlook: Outlook, bomb: Threat, { isWary }: Intent): boolean {
  const { me, rivals } = outlook;
  const life = lifeWith(outlook, me, [bomb], SPARE_TICKS);
  const diesFirst = (rival: Figure): boolean =>
    lifeWith(outlook, rival, [bomb]) + LEAD_TICKS < life;
  if (life < HORIZON_TICKS) return rivals.every(diesFirst);
  const answers = isWary ? outlook.ambushes() : [];
  return answers.every((answer) => lifeWith(outlook, me, [bomb, answer]) === HORIZON_TICKS);
}

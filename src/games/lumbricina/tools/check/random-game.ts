import {
  DIRECTIONS,
  type Direction,
  manhattan,
  neighbour,
  NO_TILE,
  OPPOSITE,
  pointOf,
  tilesWhere,
} from '../../../../engine/board/grid.ts';
import { chance, type Dice, pick, shuffle } from '../../../../engine/board/random.ts';
import type { RandomGame, Turn } from '../../../../engine/check/checker.ts';
import type { Ruleset } from '../../../../engine/contract/ruleset.ts';
import { FLOOR } from '../../rules/board.ts';
import type { Bed, Lumbricina } from '../../rules/types.ts';
import { PillReferee } from './referee.ts';

/** Too few for a bonus pill to leave: just when it does is open by one step. */
const STEPS = 45;
/** Not orange, whose doubling has two readings, nor those that end the level at once. */
const BONUS_SYMBOLS = 'vvyywwk';

const BOARD = `
  #############
  #...........#
  #..X.....X..#
  #..X........#
  #...........#
  #........X..#
  #..X.....X..#
  #...........#
  #############`
  .trim()
  .split(/\s+/);

export function randomGame(ruleset: Ruleset<Lumbricina>, dice: Dice): RandomGame {
  const referee = new PillReferee(ruleset, BOARD);
  const bed = referee.state;
  const turns: Turn[] = [];
  let actions: string[] = [];
  let hasEaten = false;

  function send(line: string): void {
    referee.read(line);
    actions.push(line);
  }

  for (let step = 0; step < STEPS && referee.isPlaying; step++) {
    if (bed.red === NO_TILE) send(`pill r ${freePlace(bed, dice)}`);
    if (!bed.bonus && chance(dice, 1, 5)) {
      send(`pill ${pick(dice, BONUS_SYMBOLS)} ${freePlace(bed, dice)}`);
    }
    const dir = chooseWay(referee, dice);
    if (!dir) break;
    if (dir !== bed.heading) send(`move ${dir}`);
    send('step 1');
    hasEaten ||= referee.reported('ate') || referee.reported('ate-obstacle');
    // The length may change a step after the pill, so the worm is not judged until then.
    if (referee.isPlaying && referee.reported('ate')) continue;
    turns.push({ rule: ruleShown(referee, hasEaten), actions });
    actions = [];
    hasEaten = false;
  }
  return { board: BOARD, turns, judged: ['board', 'status', 'score'] };
}

function freePlace(bed: Bed, dice: Dice): string {
  const taken = [...bed.body, bed.trail, bed.red, bed.bonus?.tile];
  const free = tilesWhere(bed, (tile) => bed.ground[tile] === FLOOR && !taken.includes(tile));
  const { x, y } = pointOf(bed, pick(dice, free));
  return `${x} ${y}`;
}

/** Toward a pill, now and then through whatever is in the way. Never at its body: the tail is †. */
function chooseWay({ state: bed, ruleset }: PillReferee, dice: Dice): Direction | undefined {
  const ahead = (dir: Direction): number => neighbour(bed, bed.body[0]!, dir);
  const goal = bed.bonus && bed.bonus.pill !== 'black' ? bed.bonus.tile : bed.red;
  const isReckless = chance(dice, 1, 8);
  const ways = shuffle(dice, [...DIRECTIONS])
    .filter((dir) => dir !== OPPOSITE[bed.heading])
    .filter((dir) => !bed.body.includes(ahead(dir)) && ahead(dir) !== bed.trail)
    .filter((dir) => isReckless || !ruleset.laws.dangerAt(bed, ahead(dir)));
  return ways.sort((a, b) => manhattan(bed, ahead(a), goal) - manhattan(bed, ahead(b), goal))[0];
}

function ruleShown(referee: PillReferee, hasEaten: boolean): string {
  if (referee.reported('crashed')) return 'L4';
  if (referee.state.status === 'cleared') return 'L9';
  return hasEaten ? 'L7' : 'L3';
}

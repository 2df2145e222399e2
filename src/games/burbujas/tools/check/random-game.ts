import { drawRows, pointOf, tilesWhere } from '../../../../engine/board/grid.ts';
import { chance, type Dice, pick } from '../../../../engine/board/random.ts';
import type { RandomGame, Turn } from '../../../../engine/check/checker.ts';
import type { Ruleset } from '../../../../engine/contract/ruleset.ts';
import { EMPTY } from '../../rules/board.ts';
import type { Burbujas } from '../../rules/types.ts';
import { WaveReferee } from './referee.ts';

const TURNS = 25;
/** Long enough for any reading of how long a pop takes, and of a new bubble's second. */
const PAUSE = 'wait 150';

export function randomGame(ruleset: Ruleset<Burbujas>, dice: Dice): RandomGame {
  const { size, startingRows, levels } = ruleset.laws;
  const { colours } = pick(dice, levels);
  const board = drawRows(size, (tile) =>
    tile < size.width * startingRows ? pick(dice, colours) : EMPTY,
  );
  const referee = new WaveReferee(ruleset, board);

  function wave(): string {
    return `wave ${Array.from({ length: size.width }, () => pick(dice, colours)).join('')}`;
  }

  function pop(): string {
    const bubbles = tilesWhere(size, (tile) => referee.state.tiles[tile] !== EMPTY);
    const { x, y } = pointOf(size, pick(dice, bubbles));
    return `pop ${x} ${y}`;
  }

  const turns: Turn[] = [];
  while (turns.length < TURNS && referee.isPlaying) {
    const actions = [...(turns.length > 0 ? [PAUSE] : []), chance(dice, 1, 4) ? wave() : pop()];
    for (const line of actions) referee.read(line);
    turns.push({ rule: ruleShown(referee), actions });
  }
  return { board, turns, judged: ['board', 'status'] };
}

function ruleShown(referee: WaveReferee): string {
  if (!referee.isPlaying) return 'U8';
  if (referee.reported('wave')) return 'U5';
  const rose = referee.events.some((event) => event.type === 'burst' && event.rises.length > 0);
  return rose ? 'U4' : 'U3';
}

import type { Point } from '../../../../engine/board/grid.ts';
import { chance, type Dice, pick, randomBelow } from '../../../../engine/board/random.ts';
import { padded } from '../../../../engine/check/cases.ts';
import type { RandomGame, Turn } from '../../../../engine/check/checker.ts';
import type { Ruleset } from '../../../../engine/contract/ruleset.ts';
import { placesFor, previewDrop } from '../../rules/board.ts';
import type { BlockPuzzle } from '../../rules/types.ts';
import { PieceReferee } from './referee.ts';

const TURNS = 50;

/** Without obstacles, since when one goes is a † decision. */
export function randomGame(ruleset: Ruleset<BlockPuzzle>, dice: Dice): RandomGame {
  const board = padded('', 8 + randomBelow(dice, 3)).split('\n');
  const referee = new PieceReferee(ruleset, board);
  const turns: Turn[] = [];
  while (turns.length < TURNS && referee.isPlaying) {
    const deal = `piece ${pick(dice, ruleset.laws.pieceOdds).piece.text}`;
    referee.read(deal);
    turns.push({ rule: 'K6', actions: [deal] });
    while (referee.isPlaying && !referee.reported('placed')) {
      const { x, y } = choosePlace(referee, dice);
      const place = `place ${x} ${y}`;
      referee.read(place);
      turns.push({ rule: referee.reported('lines') ? 'K4' : 'K2', actions: [place] });
    }
  }
  return { board, turns, judged: ['board', 'status'] };
}

/** Now and then any tile, which may be refused. Else one that fills a line, or one near the top. */
function choosePlace({ ruleset: { laws }, state }: PieceReferee, dice: Dice): Point {
  if (chance(dice, 1, 5)) {
    return { x: randomBelow(dice, state.width), y: randomBelow(dice, state.height) };
  }
  const piece = state.tray[0]!;
  const places = [...placesFor(laws, state, piece)];
  const scoring = places.find((at) => previewDrop(laws, state, piece, at)!.points > 0);
  return scoring ?? pick(dice, places.slice(0, 2));
}

import type { StarMarks } from '../../engine/contract/stars.ts';
import type { Goal, StarScheme } from '../../stage/stars.ts';
import { duration } from '../../stage/words.ts';
import { starWords } from './words.ts';

type Describer = Pick<StarScheme, 'describeMark'>;

/** What each of a goal's stars needs, as a sentence with no full stop. */
export function needsOf({ marks, isStage }: Omit<Goal, 'options'>, game: Describer): string[] {
  const own = starWords();
  if (isStage) return [own.win, own.unaided, own.fromStart];
  if (!marks) return [own.winCustom];
  return [own.win, describe(marks, marks.two, game), describe(marks, marks.three, game)];
}

function describe({ measure }: StarMarks, mark: number, game: Describer): string {
  if (measure === 'time') return starWords().time(duration(mark));
  if (measure === 'score') return starWords().score(mark);
  return game.describeMark!(measure, mark);
}

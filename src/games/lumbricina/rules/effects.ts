import { pointOf } from '../../../engine/board/grid.ts';
import type { Moment } from '../../../engine/contract/ruleset.ts';
import { addScore, lose } from '../../../engine/contract/state.ts';
import { WHOLE_LEVEL } from './bed.ts';
import type { Laws } from './laws.ts';
import type { Bed, Lumbricina, Pill } from './types.ts';

const isMarathon = (bed: Bed): boolean => bed.setup.mode === 'marathon';

function speedWith(pill: Pill, bed: Bed, laws: Laws): number {
  return Math.max(laws.minSpeed, Math.min(laws.maxSpeed, bed.speed + laws.pills[pill].speed));
}

/** L8. In a marathon a white pill's speed goes when its effect does, so it is kept apart (L12). */
export function speedOf(bed: Bed, laws: Laws): number {
  return bed.eatingSteps > 0 ? speedWith('white', bed, laws) : bed.speed;
}

/** L7: all that a pill does, but for growth, which is part of the step. */
export function swallow(bed: Bed, pill: Pill, moment: Moment<Lumbricina>): void {
  const { laws } = moment;
  const steps = isMarathon(bed) ? laws.marathonEffectSteps : WHOLE_LEVEL;
  if (pill === 'green') bed.invertedSteps = steps;
  if (pill === 'white') bed.eatingSteps = steps;
  const shrinks = laws.pills[pill].growth < 0 && bed.body.length >= laws.shortestToShrink;
  if (shrinks) bed.trail = bed.body.pop()!;
  if (laws.isDeadly(pill)) lose(bed, 'black-pill');
  if (pill !== 'white' || !isMarathon(bed)) bed.speed = speedWith(pill, bed, laws);

  const points = laws.pointsFor(pill, bed.score);
  if (!isMarathon(bed) && laws.endsLevel(bed.score, points)) {
    bed.status = 'cleared';
    bed.carried = pill === 'blue' || pill === 'green' ? pill : undefined;
  }
  addScore(bed, points);
  moment.emit({ type: 'ate', pill, points, at: pointOf(bed, bed.body[0]!) });
}

export function wearOffEffects(bed: Pick<Bed, 'invertedSteps' | 'eatingSteps'>): void {
  if (bed.invertedSteps > 0) bed.invertedSteps--;
  if (bed.eatingSteps > 0) bed.eatingSteps--;
}

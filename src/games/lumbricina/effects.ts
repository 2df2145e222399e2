import { pointOf } from '../../engine/grid.ts';
import { addScore, lose, type Moment } from '../../engine/state.ts';
import { WHOLE_LEVEL } from './bed.ts';
import { PILLS } from './pills.ts';
import type { Bed, LumbricinaEvent, Pill } from './types.ts';

const MIN_SPEED = 3;
const MAX_SPEED = 20;
const SHORTEST_TO_SHRINK = 3;
const POINTS_PER_LEVEL = 500;
const MARATHON_EFFECT_STEPS = 50;

const isMarathon = (bed: Bed): boolean => bed.setup.mode === 'marathon';
const clampSpeed = (speed: number): number => Math.max(MIN_SPEED, Math.min(MAX_SPEED, speed));

/** L8. In a marathon a white pill's speed goes when its effect does, so it is kept apart (L12). */
export function speedOf(bed: Bed): number {
  return bed.eatingSteps > 0 ? clampSpeed(bed.speed + PILLS.white.speed) : bed.speed;
}

/** L7: all that a pill does, but for the red one's growth, which is part of the step. */
export function swallow(bed: Bed, pill: Pill, moment: Moment<LumbricinaEvent>): void {
  const steps = isMarathon(bed) ? MARATHON_EFFECT_STEPS : WHOLE_LEVEL;
  if (pill === 'green') bed.invertedSteps = steps;
  if (pill === 'white') bed.eatingSteps = steps;
  if (pill === 'violet' && bed.body.length >= SHORTEST_TO_SHRINK) bed.trail = bed.body.pop()!;
  if (pill === 'black') lose(bed, 'black-pill');
  if (pill !== 'white' || !isMarathon(bed)) bed.speed = clampSpeed(bed.speed + PILLS[pill].speed);

  const points = pill === 'orange' ? bed.score : PILLS[pill].points;
  if (!isMarathon(bed) && endsLevel(bed.score, points)) {
    bed.status = 'cleared';
    bed.carried = pill === 'blue' || pill === 'green' ? pill : undefined;
  }
  addScore(bed, points);
  moment.emit({ type: 'ate', pill, points, at: pointOf(bed, bed.body[0]!) });
}

/** L9: the points take the score to or past a multiple of 500. */
function endsLevel(score: number, points: number): boolean {
  return (score % POINTS_PER_LEVEL) + points >= POINTS_PER_LEVEL;
}

export function wearOffEffects(bed: Bed): void {
  if (bed.invertedSteps > 0) bed.invertedSteps--;
  if (bed.eatingSteps > 0) bed.eatingSteps--;
}

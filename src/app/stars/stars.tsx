import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { MOST_STARS } from '../../engine/contract/stars.ts';
import { number } from '../../stage/words.ts';
import { starWords } from './words.ts';
import './stars.css';

const OUTLINE = 'M12 2.6l2.9 5.7 6.3 1-4.5 4.5 1 6.3-5.7-2.9-5.7 2.9 1-6.3-4.5-4.5 6.3-1z';

/** An earned star is filled, and one still to be earned is hollow. */
function Star({ isEarned }: { readonly isEarned: boolean }): JSX.Element {
  return (
    <svg class={isEarned ? 'star earned' : 'star'} viewBox="0 0 24 24" aria-hidden>
      <path d={OUTLINE} />
    </svg>
  );
}

interface StarsProps {
  readonly earned: number;
  readonly possible?: number;
}

export function Stars({ earned, possible = MOST_STARS }: StarsProps): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={starWords().outOf(earned, possible)}>
      {Array.from({ length: possible }, (_, index) => (
        <Star key={index} isEarned={index < earned} />
      ))}
    </span>
  );
}

/** Many stars, as one and a count. */
export function StarCount({ earned, possible }: Required<StarsProps>): JSX.Element {
  return (
    <span class="star-count" role="img" aria-label={starWords().outOf(earned, possible)}>
      <Star isEarned={earned > 0} />
      {number(earned)}/{number(possible)}
    </span>
  );
}

/** What each star of one goal needs, and which are had. */
export function Needs({ needs, earned }: { needs: string[]; earned: number }): JSX.Element {
  return (
    <ol class="needs">
      {needs.map((need, index) => (
        <li key={index}>
          <span class="stars" role="img" aria-label={starWords().amount(index + 1)}>
            {needs.slice(0, index + 1).map((_, star) => (
              <Star key={star} isEarned={index < earned} />
            ))}
          </span>
          <span>{need}</span>
          {index < earned && <Check role="img" aria-label={starWords().earned} strokeWidth={3} />}
        </li>
      ))}
    </ol>
  );
}

import type { JSX } from 'preact';
import { LEVELS_PER_CHAPTER } from '../../engine/contract/adventure.ts';
import { MOST_STARS } from '../../engine/contract/stars.ts';
import type { AdventureView } from '../../stage/adventure.ts';
import type { Scenery } from '../../stage/scenery.ts';
import { Backdrop } from '../../stage/ui/backdrop.tsx';
import { Picture } from '../../stage/ui/picture.tsx';
import { words } from '../shell/words.ts';
import { StarCount, Stars } from '../stars/stars.tsx';
import { mapWords } from './words.ts';

/** A wave through the middle of each stop, in a box with 20 units to a stop. */
const TRAIL = 'M0 5Q4 8 10 8C20 8 20 2 30 2S40 8 50 8 60 2 70 2 80 8 90 8 100 2 110 2Q116 2 120 5';

interface TrailProps {
  readonly view: AdventureView;
  /** From 0. */
  readonly chapter: number;
  readonly sceneryOf: ((level: number) => Scenery) | undefined;
  /** Of every level of the adventure. */
  readonly stars: readonly number[];
  readonly chosen: number;
  readonly onChoose: (level: number) => void;
}

/** One chapter of the map: its levels as stops along a trail, in its own scenery. */
export function ChapterTrail(props: TrailProps): JSX.Element {
  const { view, chapter, sceneryOf, stars, chosen, onChoose } = props;
  const { name, about, art } = view.chapters()[chapter]!;
  const first = chapter * LEVELS_PER_CHAPTER + 1;
  const levels = Array.from({ length: LEVELS_PER_CHAPTER }, (_, index) => first + index);
  const earned = levels.reduce((sum, level) => sum + stars[level - 1]!, 0);
  return (
    <section class="chapter">
      <header>
        <Picture art={art} size={48} />
        <div>
          <h2>
            <span class="unseen">{mapWords().chapter(chapter + 1)}: </span>
            {name}
          </h2>
          <p class="soft">{about}</p>
        </div>
        <StarCount earned={earned} possible={MOST_STARS * LEVELS_PER_CHAPTER} />
      </header>
      <div class="trail">
        {sceneryOf && <Backdrop scenery={sceneryOf(first)} />}
        <svg viewBox="0 0 120 10" preserveAspectRatio="none" aria-hidden>
          <path d={TRAIL} />
        </svg>
        <ol>
          {levels.map((level) => (
            <li key={level}>
              <button
                type="button"
                class={stars[level - 1] ? 'stop won' : 'stop'}
                aria-current={level === chosen ? 'step' : undefined}
                onClick={() => onChoose(level)}
              >
                <span class="unseen">{words().level} </span>
                <b>{level}</b>
                <span class="unseen">: {view.levelName('adventure', level)}, </span>
                <Stars earned={stars[level - 1]!} />
              </button>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

import { BookOpen, ChartLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LEVELS_PER_CHAPTER, optionsOfLevel } from '../../engine/contract/adventure.ts';
import { asAdventureView } from '../../stage/adventure.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import type { GameContext, GameScreenProps } from '../shell/game-context.ts';
import { addressOf, rename } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { useProgress } from '../stars/stars-screen.tsx';
import { StarCount } from '../stars/stars.tsx';
import { hasEnded, loadSave } from '../storage/saves.ts';
import { Tools } from '../tools/entry.tsx';
import { ChapterTrail } from './chapter-trail.tsx';
import { LevelPanel } from './level-panel.tsx';
import { nextLevel } from './next-level.ts';
import './map.css';

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -LEVELS_PER_CHAPTER,
  ArrowDown: LEVELS_PER_CHAPTER,
};

/** An adventure's start screen. */
export function MapScreen({ context, params }: GameScreenProps): JSX.Element {
  const progress = useProgress(context.id);
  const count = progress && <StarCount earned={progress.earned} possible={progress.possible} />;
  const title = `${context.name}: ${words().adventure}`;
  return (
    <Page title={title} back={addressOf(context.view.game.id)} tools={count} size="wide">
      {progress && <Chapters context={context} params={params} stars={progress.stars} />}
    </Page>
  );
}

/** The level of the adventure's save, while that is being played. */
function savedLevelOf({ view }: GameContext): number | undefined {
  const save = loadSave(view.game);
  const { level, board } = save && !hasEnded(save) ? save.replay.options : {};
  return typeof level === 'number' && board === undefined ? level : undefined;
}

function Chapters(props: GameScreenProps & { stars: readonly number[] }): JSX.Element {
  const { context, params, stars } = props;
  const { id, host } = context;
  const view = asAdventureView(context.view);
  const sceneryOf = useLoaded(async () => view.loadScenery?.(), [view]);
  const saved = useMemo(() => savedLevelOf(context), [context]);
  const [level, setLevel] = useState(() => {
    const asked = Number(params.get('level'));
    return asked - 1 in stars ? asked : (saved ?? nextLevel(stars));
  });
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    root.current!.querySelector('[aria-current]')!.scrollIntoView({ block: 'nearest' });
    // Coming from a result, the key that led here also plays on.
    if (params.has('next')) focusPlay();
  }, [params]);

  function focusPlay(): void {
    root.current!.querySelector<HTMLElement>('.main')!.focus();
  }

  function choose(chosen: number): void {
    // With large text the panel follows the chapters, out of sight.
    root.current!.querySelector('.level-panel')!.scrollIntoView({ block: 'nearest' });
    // A second press spares a keyboard the way through every later stop.
    if (chosen === level) focusPlay();
    setLevel(chosen);
    rename(addressOf(id, '', { level: chosen }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const stops = [...root.current!.querySelectorAll<HTMLElement>('.stop')];
    const from = stops.indexOf(event.target as HTMLElement);
    const to = from + (STEPS[event.key] ?? NaN);
    if (from < 0 || event.altKey || event.metaKey || !stops[to]) return;
    event.preventDefault();
    choose(to + 1);
    stops[to].focus();
  }

  const options = optionsOfLevel(level);
  return (
    <div ref={root} class="map" onKeyDown={onKeyDown}>
      <div class="stack">
        {view.chapters().map((_, chapter) => (
          <ChapterTrail
            key={chapter}
            view={view}
            chapter={chapter}
            sceneryOf={sceneryOf}
            stars={stars}
            chosen={level}
            onChoose={choose}
          />
        ))}
        <div class="row links">
          <Button
            icon={BookOpen}
            label={words().instructions}
            href={addressOf(id, 'instructions')}
          />
          <Button icon={ChartLine} label={words().history} href={addressOf(id, 'history')} />
          <Tools context={context} options={options} onTest={() => host.play(options)} />
        </div>
      </div>
      <LevelPanel
        context={context}
        level={level}
        earned={stars[level - 1]!}
        isSaved={level === saved}
      />
    </div>
  );
}

import { PencilRuler, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { startRun } from '../../engine/run/run.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { type GameScreenProps, playAddress } from '../shell/game-context.ts';
import { Preview } from '../shell/preview.tsx';
import { addressOf } from '../shell/routes.ts';
import { nameOfSetup, words } from '../shell/words.ts';
import { optionsOfLevel } from './formats.ts';
import { levelAddress, levelInLink } from './links.ts';
import { toolWords } from './words.ts';
import './sharing.css';

/** Where a level's link leads. Looking at it stores nothing. */
export function LevelScreen({ context, params }: GameScreenProps): JSX.Element {
  const { id, name, view } = context;
  const { level, options, run } = useMemo(() => {
    const level = levelInLink(view.game, params);
    const options = optionsOfLevel(level);
    return { level, options, run: startRun(view.game, options) };
  }, [view, params]);
  return (
    <Page title={level.name || toolWords().sharedLevel} back={addressOf(id)}>
      <p class="soft">{`${name} · ${nameOfSetup(view, run.setup)}`}</p>
      <div class="still large">
        <Preview view={view} run={run} />
      </div>
      <div class="row even">
        <Button kind="main" icon={Play} label={words().play} href={playAddress(id, options)} />
        <Button
          icon={PencilRuler}
          label={toolWords().edit}
          href={levelAddress(level, 'editor', view.game.build)}
        />
      </div>
    </Page>
  );
}

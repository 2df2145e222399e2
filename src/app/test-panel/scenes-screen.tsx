import { Eye, Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Scene } from '../../engine/contract/game.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Page } from '../../stage/ui/page.tsx';
import type { ViewTools } from '../../stage/view.ts';
import { toolWords } from '../sharing/words.ts';
import type { GameContext, GameScreenProps } from '../shell/game-context.ts';
import { Preview } from '../shell/preview.tsx';
import { addressOf, FROM_SCENE, go } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { haltNextRun } from './kept-state.ts';
import { stageScene } from './staging.ts';
import { panelWords } from './words.ts';
import '../sharing/sharing.css';

export function ScenesScreen({ context }: GameScreenProps): JSX.Element | null {
  const { id, name, view } = context;
  const loaded = useLoaded(() => Promise.all([view.game.load.scenes(), view.loadTools()]), []);
  if (!loaded) return null;
  const [{ scenes }, tools] = loaded;
  return (
    <Page title={`${name}: ${toolWords().scenes}`} back={addressOf(id)} size="wide">
      <p class="soft">{toolWords().scenesAbout}</p>
      <ul class="scenes">
        {scenes.map((scene) => (
          <SceneCard key={scene.id} context={context} scene={scene} tools={tools} />
        ))}
      </ul>
    </Page>
  );
}

interface CardProps {
  readonly context: GameContext;
  readonly scene: Scene;
  readonly tools: ViewTools;
}

function SceneCard({ context, scene, tools }: CardProps): JSX.Element {
  const { id, view } = context;
  const run = useMemo(() => stageScene(view.game, scene), [view, scene]);
  const { title, says } = tools.words().scenes[scene.id]!;
  const play = addressOf(id, 'play', { from: FROM_SCENE + scene.id, fresh: 1 });

  function playHalted(): void {
    haltNextRun(id);
    go(play);
  }

  return (
    <li class="card">
      <div class="still">
        <Preview view={view} run={run} isBare />
      </div>
      <h2>
        {title} <span class="rule">{scene.rule}</span>
      </h2>
      <p>{says}</p>
      <div class="row even" role="group" aria-label={title}>
        <Button
          icon={Eye}
          label={toolWords().watch}
          href={addressOf(id, 'watch', { scene: scene.id })}
        />
        <Button icon={Play} label={words().play} href={play} />
        {run.mode.realTime && (
          <Button icon={Pause} label={panelWords().playHalted} onClick={playHalted} />
        )}
      </div>
    </li>
  );
}

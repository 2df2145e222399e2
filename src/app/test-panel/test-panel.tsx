import { ChevronRight, Link, Pause, Rewind, Snail, StepForward, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { toReplay } from '../../engine/run/replay.ts';
import type { Session } from '../../session/session.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { focusBoard } from '../../stage/ui/stage-area.tsx';
import type { ViewTools } from '../../stage/view.ts';
import { watchAddress } from '../sharing/links.ts';
import { useSharing } from '../sharing/share-link.tsx';
import { toolWords } from '../sharing/words.ts';
import type { GameInPlay } from '../shell/game-context.ts';
import { attempt } from '../shell/notices.tsx';
import { ControlForms } from './control-forms.tsx';
import { HALTED, SLOW } from './kept-state.ts';
import { EventLog, Readings } from './readings.tsx';
import { Tester } from './tester.ts';
import { panelWords } from './words.ts';
import './panel.css';

interface Props {
  readonly play: GameInPlay;
  readonly onClose: () => void;
}

export function TestPanel({ play, onClose }: Props): JSX.Element | null {
  const { context, session } = play;
  const tester = useMemo(() => new Tester(session), [session]);
  useLayoutEffect(() => tester.attach(), [tester]);
  const tools = useLoaded((): Promise<ViewTools> => context.view.loadTools(), []);
  const { share, dialog } = useSharing();
  if (!tools) return null;
  const own = panelWords();

  function shareMoment(): void {
    tester.holdStill();
    share(own.moment, watchAddress(toReplay(session.run), 'end'), own.momentAbout);
  }

  // After a click, Space should play, and not press the button again.
  function onClick(event: MouseEvent): void {
    if (event.detail > 0 && (event.target as Element).closest('button, summary')) focusBoard();
  }

  return (
    <section
      class="card test-panel"
      aria-label={toolWords().testPanel}
      data-no-gestures
      onClick={onClick}
      onWheel={(event) => event.stopPropagation()}
    >
      <div class="row time">
        <TimeButtons session={session} tester={tester} />
        <Button kind="icon" icon={X} label={own.close} onClick={onClose} />
      </div>
      <Readings session={session} tools={tools} />
      <details open>
        <summary>{own.controls}</summary>
        <ControlForms session={session} tools={tools} tester={tester} />
      </details>
      <Button icon={Link} label={own.moment} onClick={attempt(shareMoment)} />
      <details open>
        <summary>{own.events}</summary>
        <EventLog tester={tester} />
      </details>
      {dialog}
    </section>
  );
}

function TimeButtons({ session, tester }: { session: Session; tester: Tester }): JSX.Element {
  const own = panelWords();
  const { realTime } = session.run.mode;
  const speed = session.testSpeed.value;
  const phase = session.phase.value;
  const live = { kind: 'icon', disabled: phase === 'frozen' || phase === 'ended' } as const;
  return (
    <>
      <Button
        kind="icon"
        icon={Rewind}
        label={realTime ? own.rewindSecond : own.rewindMove}
        onClick={() => tester.rewind()}
      />
      <Button
        {...live}
        icon={Pause}
        label={own.halt}
        pressed={speed === HALTED}
        onClick={() => tester.toggleSpeed(HALTED)}
      />
      {realTime && (
        <>
          <Button {...live} icon={ChevronRight} label={own.oneTick} onClick={() => tester.tick()} />
          <Button {...live} icon={StepForward} label={own.oneStep} onClick={() => tester.step()} />
          <Button
            {...live}
            icon={Snail}
            label={own.slow}
            pressed={speed === SLOW}
            onClick={() => tester.toggleSpeed(SLOW)}
          />
        </>
      )}
    </>
  );
}

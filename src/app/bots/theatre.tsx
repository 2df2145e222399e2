import { Pause, Play, Square, StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEED } from '../../engine/limits.ts';
import { Button } from '../../stage/ui/button.tsx';
import { NumberField, Select } from '../../stage/ui/fields.tsx';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import { number } from '../../stage/words.ts';
import { Scoreboard, verdictOf } from '../party/scoreboard.tsx';
import { Strip } from '../play/strip.tsx';
import { playWords } from '../play/words.ts';
import { watchWords } from '../replay/words.ts';
import { toolWords } from '../sharing/words.ts';
import { attempt } from '../shell/notices.tsx';
import type { Bench } from './bench.ts';
import { botWords } from './words.ts';

interface Props {
  readonly bench: Bench;
}

/** Run, and the game that it plays. */
export function Controls({ bench, onRun }: Props & { readonly onRun: () => void }): JSX.Element {
  const own = botWords();
  const { seed, level } = bench.choices.value;
  const [typed, setTyped] = useState<number>();
  const { view, loop } = bench.stepper.stage;
  const levels = Array.from({ length: loop.run.mode.levels }, (_, index) => ({
    value: index + 1,
    label: view.levelName?.(loop.run.setup.mode, index + 1) ?? String(index + 1),
  }));

  function settle(chosen: number): void {
    setTyped(undefined);
    bench.choose({ seed: chosen });
  }

  const main =
    bench.work.value?.kind === 'game'
      ? { icon: Square, label: own.stop, onClick: () => bench.stop() }
      : { icon: Play, label: own.run, onClick: onRun };
  return (
    <div class="row controls">
      <Select
        label={own.level}
        value={level}
        choices={levels}
        onChange={(chosen) => bench.choose({ level: chosen })}
      />
      <NumberField
        label={toolWords().seed}
        value={typed ?? seed}
        min={0}
        max={MAX_SEED}
        onChange={setTyped}
        onSettle={settle}
      />
      <Button kind="main" {...main} />
    </div>
  );
}

/** The board, and the way through the bot's game. */
export function Theatre({ bench }: Props): JSX.Element {
  const { stage } = bench.stepper;
  return (
    <div class="shown">
      <div class="readout">
        {stage.loop.run.seatCount > 1 ? (
          <Scoreboard stage={stage} nameOf={bench.nameOf} />
        ) : (
          <Strip stage={stage} />
        )}
      </div>
      <div class="board">
        <StageArea stage={stage} />
      </div>
      <Ending bench={bench} />
      <Steps bench={bench} />
    </div>
  );
}

function Ending({ bench }: Props): JSX.Element {
  const { stage, recording, isAtEnd } = bench.stepper;
  const work = bench.work.value;
  const sight = stage.loop.sight.value;
  function ending(): string {
    const { status, cause, seats } = sight;
    if (status === 'playing' || status === 'cleared') return botWords().unfinished;
    if (seats) return verdictOf(sight, bench.nameOf);
    return (cause && stage.view.words().causes[cause]) ?? watchWords().status[status];
  }
  const hasEnded = isAtEnd && recording.value && !recording.value.failure;
  return (
    <div class="ending" role="status">
      {work?.kind === 'game' ? (
        <progress class="bar" value={work.share} aria-label={botWords().thinking} />
      ) : (
        hasEnded && ending()
      )}
    </div>
  );
}

function Steps({ bench }: Props): JSX.Element {
  const own = botWords();
  const { stepper } = bench;
  const { lastStep } = stepper;
  const step = stepper.step.value;
  const toggle = stepper.isPlaying.value
    ? { icon: Pause, label: playWords().pause, onClick: () => stepper.pause() }
    : { icon: Play, label: own.goOn, onClick: () => stepper.play() };
  return (
    <div class="steps">
      <input
        type="range"
        aria-label={watchWords().position}
        aria-valuetext={own.stepOf(number(step + 1), number(lastStep + 1))}
        min={0}
        max={lastStep}
        value={step}
        disabled={lastStep === 0}
        onInput={({ currentTarget }) => stepper.goTo(currentTarget.valueAsNumber)}
      />
      <Button
        kind="icon"
        icon={StepBack}
        label={own.stepBack}
        disabled={lastStep === 0}
        onClick={() => stepper.goTo(step - 1)}
      />
      <Button kind="icon" {...toggle} disabled={lastStep === 0} />
      <Button icon={StepForward} label={own.step} onClick={attempt(() => bench.step())} />
    </div>
  );
}

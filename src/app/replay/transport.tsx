import { Gamepad2, Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isFinished } from '../../engine/contract/state.ts';
import { Button } from '../../stage/ui/button.tsx';
import { duration, number } from '../../stage/words.ts';
import { goOnWith } from '../play/opening.ts';
import { playWords } from '../play/words.ts';
import { newRunInfo } from '../storage/saves.ts';
import type { Player } from './player.ts';
import { watchWords } from './words.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SKIP_KEYS: Readonly<Record<string, 'back' | 'on'>> = { ArrowLeft: 'back', ArrowRight: 'on' };

interface Props {
  readonly player: Player;
}

/** A control that was clicked would keep the focus, and with it Space and the arrows. */
export function freeKeys(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

export function Transport({ player }: Props): JSX.Element {
  const own = watchWords();
  const skips = player.loop.run.mode.realTime ? own.seconds : own.moves;
  const isByPointer = useRef(false);

  return (
    <div
      class="transport"
      onPointerDown={() => (isByPointer.current = true)}
      onKeyDown={() => (isByPointer.current = false)}
      onClick={({ detail, target }) =>
        detail > 0 && !(target instanceof HTMLSelectElement) && freeKeys()
      }
      onChange={() => isByPointer.current && freeKeys()}
    >
      <SeekBar player={player} />
      <div class="row">
        <Button
          kind="icon"
          icon={StepBack}
          label={skips.back}
          onClick={() => player.skip('back')}
        />
        <PlayButton player={player} />
        <Button kind="icon" icon={StepForward} label={skips.on} onClick={() => player.skip('on')} />
        <select
          aria-label={own.speed}
          value={player.speed.value}
          onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>{`${number(speed)}×`}</option>
          ))}
        </select>
        <TakeOver player={player} />
      </div>
    </div>
  );
}

function PlayButton({ player }: Props): JSX.Element {
  const stopped = player.isAtEnd.value
    ? { icon: RotateCcw, label: watchWords().again }
    : { icon: Play, label: watchWords().play };
  const look = player.isPlaying.value ? { icon: Pause, label: playWords().pause } : stopped;
  return <Button kind="icon" {...look} onClick={() => player.toggle()} />;
}

function SeekBar({ player }: Props): JSX.Element {
  const beat = player.beat.value;
  const { length } = player.timeline;
  const time = `${duration(beat)} / ${duration(length)}`;

  // By itself an arrow would move the bar a hundredth of a second, and Space would do nothing.
  function onKeyDown(event: KeyboardEvent): void {
    const way = SKIP_KEYS[event.key];
    if ((!way && event.code !== 'Space') || event.altKey) return;
    event.preventDefault();
    if (way) player.skip(way);
    else if (!event.repeat) player.toggle();
  }

  return (
    <div class="seek">
      <input
        type="range"
        aria-label={watchWords().position}
        aria-valuetext={time}
        min={0}
        max={length}
        value={beat}
        onKeyDown={onKeyDown}
        onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden>{time}</span>
    </div>
  );
}

/** A run that is over cannot be taken over: that would enter someone else's score. */
function TakeOver({ player }: Props): JSX.Element {
  const { loop } = player;
  function takeOver(): void {
    const run = loop.run.clone();
    if (isFinished(run)) return;
    run.act({ type: 'assist', reason: 'takeover' });
    void goOnWith({ info: newRunInfo(), run });
  }
  return (
    <Button
      icon={Gamepad2}
      label={watchWords().takeOver}
      disabled={isFinished(loop.sight.value)}
      onClick={takeOver}
    />
  );
}

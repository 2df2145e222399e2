import { Play, StepBack, StepForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Task } from '../../engine/run/playback.ts';
import { type Replay, resuming } from '../../engine/run/replay.ts';
import { Timeline } from '../../engine/run/timeline.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { StageArea } from '../../stage/ui/stage-area.tsx';
import type { View } from '../../stage/view.ts';
import { duration } from '../../stage/words.ts';
import { Strip } from '../play/strip.tsx';
import { Player } from '../replay/player.ts';
import { watchWords } from '../replay/words.ts';
import { attempt } from '../shell/notices.tsx';
import { withoutFreezing } from '../shell/slices.ts';
import { formWords } from './form-words.ts';
import { beatOf, leadUpTo, type Moment, momentAt, stepFrom } from './moment.ts';

/** In beats: an arrow key moves the mark by less than any walker's step. */
const NUDGE = 5;
const WAYS: Readonly<Record<string, 'back' | 'on'>> = {
  ArrowLeft: 'back',
  ArrowDown: 'back',
  ArrowRight: 'on',
  ArrowUp: 'on',
};

interface Props {
  readonly view: View;
  readonly replay: Replay;
  readonly moment: Moment;
  /** Without it the board is only watched, and starts with what leads up to the moment. */
  readonly onMark?: (moment: Moment) => void;
}

interface LaidOut {
  readonly player: Player;
  readonly beat: number;
}

function* layOut({ view, replay, moment }: Props): Task<LaidOut> {
  const played = yield* resuming(view.game, replay, { trusted: true });
  const timeline = yield* Timeline.of(played);
  return { beat: yield* beatOf(timeline, moment), player: new Player(view, timeline) };
}

/** A report's game on a small board, standing at its moment. */
export function MomentBoard(props: Props): JSX.Element {
  const laidOut = useLoaded(() => withoutFreezing(layOut(props)), [props.replay]);
  return <div class="moment">{laidOut && <Scrubber {...laidOut} onMark={props.onMark} />}</div>;
}

function Scrubber({ player, beat, onMark }: LaidOut & Pick<Props, 'onMark'>): JSX.Element {
  const { timeline } = player;
  const { realTime } = player.loop.run.mode;
  const mark = useRef(beat);
  const own = formWords();
  const steps = realTime ? own.seconds : { ...watchWords().moves, replay: own.lastMoves };

  function standAt(wanted: number): void {
    player.pause();
    player.seek(wanted);
  }

  function moveTo(wanted: number): void {
    standAt(wanted);
    if (!onMark) return;
    mark.current = player.beat.peek();
    attempt(async () => onMark(await withoutFreezing(momentAt(timeline, wanted))))();
  }

  function step(way: 'back' | 'on'): void {
    moveTo(stepFrom(timeline, player.beat.peek(), way, realTime));
  }

  function playLeadUp(): void {
    standAt(leadUpTo(timeline, mark.current, realTime));
    player.play();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const way = WAYS[event.key];
    if (!way || event.altKey) return;
    event.preventDefault();
    if (realTime) moveTo(player.beat.peek() + (way === 'on' ? NUDGE : -NUDGE));
    else step(way);
  }

  useLayoutEffect(() => {
    if (onMark) standAt(mark.current);
    else playLeadUp();
    return () => {
      player.pause();
      player.cancelSeek();
    };
  }, [player]);

  const shown = player.beat.value;
  useLayoutEffect(() => {
    if (player.isPlaying.peek() && shown >= mark.current) standAt(mark.current);
  }, [shown]);

  if (player.failure.value) throw player.failure.value;
  const time = `${duration(shown)} / ${duration(timeline.length)}`;
  return (
    <>
      <div class="readout">
        <Strip stage={player.stage} />
      </div>
      <div class="screen">
        <StageArea stage={player.stage} />
      </div>
      <div class="seek">
        <input
          type="range"
          aria-label={own.moment}
          aria-valuetext={time}
          min={0}
          max={timeline.length}
          value={shown}
          onKeyDown={onKeyDown}
          onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden>{time}</span>
      </div>
      <div class="row">
        <Button kind="icon" icon={StepBack} label={steps.back} onClick={() => step('back')} />
        <Button icon={Play} label={steps.replay} onClick={playLeadUp} />
        <Button kind="icon" icon={StepForward} label={steps.on} onClick={() => step('on')} />
      </div>
      {onMark && <p class="advice">{realTime ? own.stopInSeconds : own.stopInMoves}</p>}
    </>
  );
}

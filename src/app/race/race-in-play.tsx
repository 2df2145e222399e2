import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Lead } from '../../engine/contract/race.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { GhostRace, type Standings } from '../../session/race/race.ts';
import { pageClock, type Stage } from '../../stage/stage.ts';
import { duration } from '../../stage/words.ts';
import type { GameContext } from '../shell/game-context.ts';
import type { Playthrough } from '../storage/saves.ts';
import { joinRace, type Opponent } from './joining.ts';
import { nameOfRival, raceWords } from './words.ts';
import './race.css';

const RIVAL_ALPHA = 0.5;

/** What the play screen shows of a race. */
export interface RaceInPlay {
  /** The ghost came in a friend's link, which can be answered. */
  readonly isChallenge: boolean;
  /** The race follows the run for as long as this is on the page. */
  readonly Bar: () => JSX.Element;
  readonly Result: () => JSX.Element;
}

/** What puts a run's race on its stage; nothing, if the ghost cannot be found. */
export async function openRace(
  context: GameContext,
  opening: Playthrough & { readonly isNew: boolean },
): Promise<((stage: Stage) => RaceInPlay) | undefined> {
  const opponent = await joinRace(context, opening, opening.isNew);
  return opponent && ((stage) => showRace(opponent, stage));
}

function showRace(opponent: Opponent, stage: Stage): RaceInPlay {
  const race = new GhostRace(opponent.ghost, stage.loop, pageClock);
  return {
    isChallenge: opponent.isChallenger,
    Bar: () => <Bar opponent={opponent} race={race} stage={stage} />,
    Result: () => <Result opponent={opponent} race={race} stage={stage} />,
  };
}

interface Props {
  readonly opponent: Opponent;
  readonly race: GhostRace;
  readonly stage: Stage;
}

/** Keeps the ghost in step and draws it over the board, until the returned function is called. */
function follow({ opponent, race, stage }: Props): () => void {
  const drawRival = opponent.view.createRival?.();
  if (!drawRival) return race.follow();
  stage.surface.overlay = (frame) => {
    const { rival } = race;
    if (!rival || rival.isDone || frame.sight.status !== 'playing') return false;
    const { sight, before } = rival;
    return frame.paint.faded(RIVAL_ALPHA, () => drawRival({ ...frame, sight, before }));
  };
  return race.follow(() => stage.loop.needsEveryFrame || stage.redraw());
}

function Bar(props: Props): JSX.Element {
  const { opponent, race } = props;
  useLayoutEffect(() => follow(props), [race]);
  const standings = race.standings.value;
  const own = raceWords();
  return (
    <div class="race-bar" role="group" aria-label={own.race}>
      <span>{own.you}</span>
      <Lane share={standings?.mine} />
      <bdi data-out={standings?.isOut}>{nameOfRival(opponent.name)}</bdi>
      <Lane share={standings?.theirs} />
      <b data-ahead={(standings?.lead.amount ?? 0) > 0}>
        {standings && gapOf(opponent, standings)}
      </b>
    </div>
  );
}

function Lane({ share = 0 }: { readonly share?: number }): JSX.Element {
  return (
    <div class="lane">
      <div style={{ width: `${share * 100}%` }} />
    </div>
  );
}

function amountOf({ view }: Opponent, { by, amount }: Lead): string {
  const own = raceWords();
  const size = Math.abs(amount);
  if (by === 'progress') return view.amount?.(size) ?? own.points(size);
  return by === 'ticks' ? own.seconds(size) : own.levels(size);
}

function gapOf(opponent: Opponent, { lead, finishedIn }: Standings): string {
  const own = raceWords();
  if (lead.by === 'finish') {
    return finishedIn === undefined ? own.first : own.finishedIn(duration(finishedIn));
  }
  if (lead.amount === 0) return own.even;
  return (lead.amount > 0 ? own.ahead : own.behind)(amountOf(opponent, lead));
}

function Result({ opponent, race, stage }: Props): JSX.Element {
  const own = raceWords();
  const lead = race.result;
  const say = isFinished(stage.loop.run) ? own.ofRace : own.ofLevel;
  // Isolated, a name in a right-to-left script leaves the sentence's order alone.
  const name = `\u2068${nameOfRival(opponent.name)}\u2069`;
  const margin = lead.by === 'finish' ? '' : own.by(amountOf(opponent, lead));
  const sentence = (lead.amount > 0 ? say.won : say.lost)(name, margin);
  return (
    <p class="race-result" data-won={lead.amount > 0}>
      {lead.amount === 0 ? own.tie(name) : sentence}
    </p>
  );
}

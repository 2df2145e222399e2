import type { CSSProperties, JSX } from 'preact';
import type { Setup, Sight } from '../../engine/contract/game.ts';
import { leadersOf, type MatchOptions, type PartyKit } from '../../engine/party/match.ts';
import { SEATS } from '../../stage/party/seats.ts';
import { asPartyView } from '../../stage/party/view.ts';
import type { Stage } from '../../stage/stage.ts';
import { Picture } from '../../stage/ui/picture.tsx';
import { language, number } from '../../stage/words.ts';
import { Strip } from '../play/strip.tsx';
import { partyWords } from './words.ts';
import './scoreboard.css';

export type NameOf = (seat: number) => string;

/** With more wins to take than this, they are counted and not drawn. */
const MOST_PIPS = 4;

export function seatStyle(seat: number): CSSProperties {
  const { main, shade, text } = SEATS[seat]!;
  return { '--seat': main, '--seat-shade': shade, '--on-seat': text };
}

/** What has just ended a round, or the match, as a sentence. */
export function verdictOf(sight: Sight, nameOf: NameOf): string {
  const own = partyWords();
  const listOf = (seats: number[]): string =>
    new Intl.ListFormat(language.value).format(seats.map(nameOf));
  if (sight.status === 'cleared') {
    const { takers, round } = (sight as Sight<PartyKit>).detail.match;
    if (takers.length > 0) return own.takesRound(listOf(takers));
    // A round that ends with players still in it was never one that could be drawn.
    return sight.seats!.some(({ alive }) => alive) ? own.roundOver(round) : own.drawnRound;
  }
  const leaders = leadersOf(sight.seats!);
  if (leaders.length === 0) return own.drawnMatch;
  return leaders.length === 1 ? own.winsMatch(listOf(leaders)) : own.shareMatch(listOf(leaders));
}

interface Props {
  readonly stage: Stage;
  readonly nameOf: NameOf;
}

/** Each player's wins, and the game's own figures. */
export function Scoreboard({ stage, nameOf }: Props): JSX.Element {
  return (
    <div class="scoreboard">
      <Standings stage={stage} nameOf={nameOf} />
      <Strip stage={stage} />
    </div>
  );
}

export function Standings({ stage, nameOf, size = 36 }: Props & { size?: number }): JSX.Element {
  const view = asPartyView(stage.view);
  const { seats, status } = stage.loop.sight.value;
  const { wins: needed } = stage.loop.run.setup as Setup & MatchOptions;
  return (
    <ul class="standings">
      {seats!.map(({ wins, score, alive }, seat) => (
        <li key={seat} style={seatStyle(seat)} data-out={!alive && status === 'playing'}>
          <Picture art={view.portrait(seat)} size={size} margin={10} />
          <b>{nameOf(seat)}</b>
          <span class="tally">
            {view.showsPoints && <span>{number(score)}</span>}
            {(!view.showsPoints || needed > 1) && <Wins wins={wins} needed={needed} />}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Wins({ wins, needed }: { wins: number; needed: number }): JSX.Element {
  const pips = Array.from({ length: needed }, (_, index) => (
    <i key={index} data-won={index < wins} />
  ));
  return (
    <span class="wins" role="img" aria-label={partyWords().winsOf(wins, needed)}>
      {needed > MOST_PIPS ? `${wins}/${needed}` : pips}
    </span>
  );
}

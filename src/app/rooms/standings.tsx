import { Download, Square, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { TICK_MS, TICKS_PER_SECOND } from '../../engine/limits.ts';
import type { RaceStanding } from '../../protocol/messages.ts';
import { resultsAsCsv } from '../../session/rooms/csv.ts';
import type { NetworkRace } from '../../session/rooms/race.ts';
import { Button } from '../../stage/ui/button.tsx';
import { saveFile } from '../../stage/ui/files.ts';
import { Page } from '../../stage/ui/page.tsx';
import { duration, language, number, percent } from '../../stage/words.ts';
import { HOME } from '../shell/routes.ts';
import { Refusal, StartOrWait } from './lobby.tsx';
import type { ContestProps } from './menu.tsx';
import { roomWords } from './words.ts';
import './race.css';

/** So many rows fill a projector's screen; more go in further columns. */
const ROWS_PER_COLUMN = 10;

function figureOf({ ms, progress }: RaceStanding, { goal, target }: NetworkRace): string {
  if (goal === 'finish' && ms !== undefined)
    return roomWords().seconds(number(Math.round(ms / TICK_MS) / TICKS_PER_SECOND));
  return goal === 'finish' && target ? percent(Math.min(1, progress / target)) : number(progress);
}

interface ListProps {
  readonly race: NetworkRace;
  /** Shows only the first so many, and this page's own racer. */
  readonly most?: number;
}

export function StandingsList({ race, most = Infinity }: ListProps): JSX.Element {
  const standings = race.standings.value;
  const own = race.own.value;
  const shown = standings.filter((each, index) => index < most || each === own);
  const full = Math.max(1, race.target ?? 0, ...standings.map(({ progress }) => progress));
  const columns = Math.ceil(shown.length / ROWS_PER_COLUMN);
  return (
    <ol class="race-standings" aria-label={roomWords().standings} style={{ '--columns': columns }}>
      {shown.map((each) => (
        <li
          key={each.member}
          data-state={each.state}
          data-you={each === own}
          style={{ '--share': each.state === 'finished' ? 1 : each.progress / full }}
        >
          <b>{each.rank}</b>
          <span class="name">{each.name}</span>
          <span class="unseen">{roomWords().results[each.state]}</span>
          <span>{figureOf(each, race)}</span>
        </li>
      ))}
    </ol>
  );
}

export function TimeLeft({ race }: { readonly race: NetworkRace }): JSX.Element {
  const seconds = race.secondsLeft.value;
  return (
    <b class="time-left" role="timer" aria-label={roomWords().timeLeft}>
      {race.phase.value === 'countdown' ? seconds : duration(seconds * TICKS_PER_SECOND)}
    </b>
  );
}

/** The whole field, large: for a projector, for whoever has finished, and as the results. */
export function RaceBoard({
  room,
  context,
  race,
  onClose,
}: ContestProps & { race: NetworkRace }): JSX.Element {
  const own = roomWords();
  const ending = race.ending.value;

  function save(): void {
    const csv = resultsAsCsv(
      race.standings.peek(),
      own.results,
      language.peek() === 'en' ? ',' : ';',
    );
    saveFile(`${context.id}-${room.code.peek()}-${race.id}.csv`, csv, 'text/csv');
  }

  return (
    <div class="race-board">
      <Page
        title={`${ending ? own.endings[ending] : own.kinds.race}: ${context.name}`}
        back={ending ? onClose : HOME}
        size="wide"
        tools={!ending && <TimeLeft race={race} />}
      >
        <StandingsList race={race} />
        {ending && <Refusal room={room} />}
        <div class="row go">
          {ending && <StartOrWait room={room} label={own.raceAgain} />}
          {ending && <Button icon={Download} label={own.saveResults} onClick={save} />}
          {ending && <Button icon={Users} label={own.toRoom} onClick={onClose} />}
          {!ending && <p class="soft">{own.playGoesOn(room.code.value)}</p>}
          {!ending && room.isHost.value && (
            <Button icon={Square} label={own.stop} onClick={() => room.stop()} />
          )}
        </div>
      </Page>
    </div>
  );
}

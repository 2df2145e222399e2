import { BookOpen, ChartLine, Play, Wifi } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Options, Setup } from '../../engine/contract/game.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import { isFinished } from '../../engine/contract/state.ts';
import { MATCH_LAWS, type MatchOptions, MAX_WINS } from '../../engine/party/match.ts';
import { type Run, startRun } from '../../engine/run/run.ts';
import { optionsFromText } from '../../engine/run/setup.ts';
import { asPartyView } from '../../stage/party/view.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Select } from '../../stage/ui/fields.tsx';
import { Page } from '../../stage/ui/page.tsx';
import { MidPlayPreview } from '../preview/mid-play.tsx';
import type { GameScreenProps } from '../shell/game-context.ts';
import { PARTIES } from '../shell/parts.ts';
import { addressOf, go, HOME, rename } from '../shell/routes.ts';
import { addressOfService } from '../shell/services.ts';
import { words } from '../shell/words.ts';
import { peekSave, randomSeed } from '../storage/saves.ts';
import { Tools } from '../tools/entry.tsx';
import { Lineup } from './lineup.tsx';
import { changeLineup, lineup, seatsFor } from './players.ts';
import { partyWords } from './words.ts';
import './lobby.css';

/** Where "Play together" on home leads: the party that was played last. */
export function LastLobby(): null {
  const { id } = PARTIES.find((party) => party.id === lineup.peek().part) ?? PARTIES[0]!;
  useLayoutEffect(() => go(addressOf(id), 'replace'), [id]);
  return null;
}

type Chosen = Pick<MatchOptions, 'wins'> & { level: number };

export function Lobby({ context, params }: GameScreenProps): JSX.Element {
  const { id, view, host } = context;
  const own = partyWords();
  const arenas = modesOf(view.game).party!.levels;
  const [chosen, setChosen] = useState<Chosen>(() => {
    const asked = { level: 1 + (randomSeed() % arenas), ...optionsFromText(view.game, params) };
    const { wins, level } = startRun(view.game, asked).setup as Setup & MatchOptions;
    return { wins, level };
  });
  const { players } = lineup.value;
  const options = { ...chosen, players: seatsFor(players) } as Options;
  const preview = useMemo(() => stillOf(startRun(view.game, options)), [chosen, seatsFor(players)]);
  const saved = peekSave(id)?.replay.result;

  function choose(change: Partial<Chosen>): void {
    setChosen({ ...chosen, ...change });
    rename(addressOf(id, '', { ...chosen, ...change }));
  }

  /** Nobody is sent back for having come alone, or for not having joined: see `playersFor`. */
  function start(): void {
    changeLineup({ part: id });
    host.play(options);
  }

  return (
    <Page title={words().together} back={HOME} size="wide">
      <nav class="parties" aria-label={own.game}>
        {PARTIES.map((party) => (
          <button
            key={party.id}
            type="button"
            class="button"
            aria-pressed={party.id === id}
            onClick={() => party.id !== id && go(addressOf(party.id), 'replace')}
          >
            {party.name}
          </button>
        ))}
      </nav>
      <div class="lobby">
        <div class="stack">
          <Lineup view={asPartyView(view)} />
          <div class="row go">
            <span data-starts>
              <Button
                kind="main"
                icon={Play}
                label={players.length < 2 ? own.againstBot : words().play}
                onClick={start}
              />
            </span>
            {saved && !isFinished(saved) && (
              <Button label={own.continueMatch} href={addressOf(id, 'paused')} />
            )}
          </div>
        </div>
        <div class="stack">
          <div class="preview">
            <MidPlayPreview view={view} run={preview} />
          </div>
          <p class="aim">{view.words().aim}</p>
          <div class="row">
            <Count
              label={own.winsNeeded}
              value={chosen.wins}
              most={MAX_WINS}
              onChange={(wins) => choose({ wins })}
            />
            <Count
              label={own.firstArena}
              value={chosen.level}
              most={arenas}
              nameOf={(level) => view.levelName?.('party', level)}
              onChange={(level) => choose({ level })}
            />
          </div>
          <div class="row links">
            <Button
              icon={BookOpen}
              label={words().instructions}
              href={addressOf(id, 'instructions')}
            />
            <Button icon={ChartLine} label={words().history} href={addressOf(id, 'history')} />
            {addressOfService('rooms') && (
              <Button
                icon={Wifi}
                label={words().rooms}
                href={addressOf('room', '', { game: view.game.id })}
              />
            )}
            <Tools context={context} options={options} onTest={start} />
          </div>
        </div>
      </div>
    </Page>
  );
}

/** Just past the countdown, whose number would hide the arena. */
function stillOf(run: Run): Run {
  run.advance(MATCH_LAWS.countdownTicks);
  return run;
}

interface CountProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly nameOf?: (value: number) => string | undefined;
  readonly onChange: (value: number) => void;
}

function Count({ label, value, most, nameOf, onChange }: CountProps): JSX.Element {
  const choices = Array.from({ length: most }, (_, index) => ({
    value: index + 1,
    label: nameOf?.(index + 1) ?? String(index + 1),
  }));
  return <Select label={label} value={value} choices={choices} onChange={onChange} />;
}

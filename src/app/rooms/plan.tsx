import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Options, Setup } from '../../engine/contract/game.ts';
import { modesOf } from '../../engine/contract/ruleset.ts';
import { TICKS_PER_SECOND } from '../../engine/limits.ts';
import { type MatchOptions, MAX_SEATS, MAX_WINS } from '../../engine/party/match.ts';
import { settleOptions } from '../../engine/run/setup.ts';
import type { Plan } from '../../protocol/messages.ts';
import type { RoomClient } from '../../session/rooms/room.ts';
import { Choice, Select } from '../../stage/ui/fields.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import type { View } from '../../stage/view.ts';
import { duration } from '../../stage/words.ts';
import { VIEWS } from '../../views/index.ts';
import { SKILLS } from '../party/players.ts';
import { partyWords } from '../party/words.ts';
import type { GameContext, OpenContext } from '../shell/game-context.ts';
import { Cast } from '../shell/preview.tsx';
import { nameOfLevel, nameOfSetup, words } from '../shell/words.ts';
import { partOf } from './visit.ts';
import { roomWords } from './words.ts';

const RACE_SECONDS = [30, 60, 120, 180, 300, 600, 900, 1800];
const USUAL_SECONDS = 180;

type Kind = Plan['kind'];

const gamesFor = (kind: Kind): typeof VIEWS =>
  VIEWS.filter(({ parts }) => kind === 'race' || parts?.party);

/** That game's usual set-up, or the first game's if it has no such kind of play. */
function usualPlan(kind: Kind, wanted: string | null): Plan {
  const games = gamesFor(kind);
  const game = (games.find(({ id }) => id === wanted) ?? games[0]!).id;
  if (kind === 'race') return { kind, game, options: {}, seconds: USUAL_SECONDS };
  return { kind, game, options: { mode: 'party' }, skill: 'good' };
}

interface Loaded extends GameContext {
  readonly key: string;
  /** The one mode in which this game is raced, if it has one. */
  readonly raceMode?: string;
}

const keyOf = ({ kind, game }: Plan): string => `${kind} ${game}`;

async function loadFor(plan: Plan, openContext: OpenContext): Promise<Loaded> {
  const context = await openContext(partOf(plan.game, plan.kind === 'match' ? 'party' : undefined));
  const judge = plan.kind === 'race' ? await context.view.game.load.judge?.() : undefined;
  return { ...context, key: keyOf(plan), raceMode: judge?.mode };
}

interface Props {
  readonly room: RoomClient;
  readonly game: string | null;
  readonly openContext: OpenContext;
}

/** What is to be played next. The host chooses it, and the others see it change. */
export function PlanCard({ room, game, openContext }: Props): JSX.Element | null {
  const own = roomWords();
  const isHost = room.isHost.value;
  // The host's form follows his hand, and not the server's echo.
  const [chosen, setChosen] = useState<Plan>();
  const plan = (isHost ? chosen : undefined) ?? room.plan.value;
  const loaded = useLoaded(async () => plan && loadFor(plan, openContext), [plan && keyOf(plan)]);

  function choose(next: Plan): void {
    setChosen(next);
    room.setPlan(next);
  }

  useEffect(() => {
    if (!isHost) setChosen(undefined);
    else if (!room.plan.peek()) choose(usualPlan('match', game));
  }, [isHost]);

  if (!plan) return null;
  const context = loaded?.key === keyOf(plan) ? loaded : undefined;
  if (!isHost)
    return (
      <section class="card plan">{context && <Summary plan={plan} context={context} />}</section>
    );
  return (
    <section class="card plan">
      <Choice
        label={own.kind}
        value={plan.kind}
        choices={(['match', 'race'] as const).map((value) => ({ value, label: own.kinds[value] }))}
        about={own.aboutKinds[plan.kind]}
        onChange={(kind) => choose(usualPlan(kind, plan.game))}
      />
      <Choice
        label={partyWords().game}
        value={plan.game}
        choices={gamesFor(plan.kind).map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(id) => choose(usualPlan(plan.kind, id))}
      />
      <div class="row fields">
        {context && plan.kind === 'match' && (
          <MatchFields plan={plan} context={context} onChange={choose} />
        )}
        {context && plan.kind === 'race' && (
          <RaceFields plan={plan} context={context} onChange={choose} />
        )}
      </div>
    </section>
  );
}

function setupOf({ options }: Plan, { view, raceMode }: Loaded): Setup & MatchOptions {
  return settleOptions(view.game, { mode: raceMode, ...options }) as Setup & MatchOptions;
}

function Summary({ plan, context }: { plan: Plan; context: Loaded }): JSX.Element {
  const own = roomWords();
  const { view, name } = context;
  const setup = setupOf(plan, context);
  const facts =
    plan.kind === 'race'
      ? [nameOfSetup(view, setup), duration(plan.seconds * TICKS_PER_SECOND)]
      : [`${partyWords().winsNeeded}: ${setup.wins}`];
  return (
    <>
      <Cast view={view} />
      <h2>{`${own.kinds[plan.kind]}: ${name}`}</h2>
      <p class="soft">{facts.join(' · ')}</p>
      <p>{view.words().aim}</p>
    </>
  );
}

interface FieldsProps<K extends Kind> {
  readonly plan: Extract<Plan, { kind: K }>;
  readonly context: Loaded;
  readonly onChange: (plan: Plan) => void;
}

function range(
  from: number,
  to: number,
  labelOf: (value: number) => string = String,
): { value: number; label: string }[] {
  return Array.from({ length: to - from + 1 }, (_, index) => ({
    value: from + index,
    label: labelOf(from + index),
  }));
}

function levelsOf(view: View, mode: string): ReturnType<typeof range> {
  return range(1, modesOf(view.game)[mode]!.levels, (level) => nameOfLevel(view, mode, level));
}

function MatchFields({ plan, context, onChange }: FieldsProps<'match'>): JSX.Element {
  const own = partyWords();
  const { players, wins, level } = setupOf(plan, context);
  const change = (options: Options & Partial<MatchOptions>): void =>
    onChange({ ...plan, options: { ...plan.options, ...options } });
  return (
    <>
      <Select
        label={roomWords().seats}
        value={players}
        choices={range(2, MAX_SEATS)}
        onChange={(to) => change({ players: to })}
      />
      <Select
        label={roomWords().bots}
        value={plan.skill}
        choices={SKILLS.map((value) => ({ value, label: own.skills[value] }))}
        onChange={(skill) => onChange({ ...plan, skill })}
      />
      <Select
        label={own.winsNeeded}
        value={wins}
        choices={range(1, MAX_WINS)}
        onChange={(to) => change({ wins: to })}
      />
      <Select
        label={own.firstArena}
        value={level}
        choices={levelsOf(context.view, 'party')}
        onChange={(to) => change({ level: to })}
      />
    </>
  );
}

function RaceFields({ plan, context, onChange }: FieldsProps<'race'>): JSX.Element {
  const { view, raceMode } = context;
  const { mode, level } = setupOf(plan, context);
  const modes = Object.entries(view.words().modes).map(([value, { name }]) => ({
    value,
    label: name,
  }));
  const levels = levelsOf(view, mode);
  const limits = RACE_SECONDS.map((value) => ({
    value,
    label: duration(value * TICKS_PER_SECOND),
  }));
  return (
    <>
      {raceMode === undefined && modes.length > 1 && (
        <Select
          label={words().mode}
          value={mode}
          choices={modes}
          onChange={(to) => onChange({ ...plan, options: { mode: to } })}
        />
      )}
      {levels.length > 1 && (
        <Select
          label={words().level}
          value={level}
          choices={levels}
          onChange={(to) => onChange({ ...plan, options: { mode, level: to } })}
        />
      )}
      <Select
        label={roomWords().timeLimit}
        value={plan.seconds}
        choices={limits}
        onChange={(seconds) => onChange({ ...plan, seconds })}
      />
    </>
  );
}

import { Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../engine/contract/game.ts';
import type { Judge } from '../../engine/contract/race.ts';
import { readReplay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { optionsOf } from '../../engine/run/setup.ts';
import { Button } from '../../stage/ui/button.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { Figures, type LabelledFigure, Page } from '../../stage/ui/page.tsx';
import { duration, number } from '../../stage/words.ts';
import type { Rival } from '../sharing/formats.ts';
import { challengeInLink } from '../sharing/links.ts';
import { type GameContext, type GameScreenProps, playAddress } from '../shell/game-context.ts';
import { attempt } from '../shell/notices.tsx';
import { Cast } from '../shell/preview.tsx';
import { addressOf, entryState, go, route } from '../shell/routes.ts';
import { resumeFromOutside } from '../shell/slices.ts';
import { nameOfSetup, words } from '../shell/words.ts';
import { findRun, replayOf } from '../storage/history.ts';
import { keepRival } from './rivals.ts';
import { nameOfRival, raceWords } from './words.ts';
import './race.css';

/** Without `trusted`, its replay must keep to the limits and end as it says. */
type Source = Rival & { readonly trusted?: boolean };

interface Offer {
  readonly rival: Rival;
  readonly played: Run;
  readonly judge: Judge;
}

/** Where "Race this" and a challenge's link lead: a clock may run from the first moment of play. */
export function RaceScreen({ context, params }: GameScreenProps): JSX.Element | null {
  const { id, view } = context;
  const found = useLoaded(async () => {
    if (route.peek().screen === 'race') return offerOf(view.game, await findSource(id, params));
    const challenge = challengeInLink(view.game, params);
    if ('replay' in challenge) return offerOf(view.game, { ...challenge, isChallenger: true });
    return playAddress(id, challenge.options, { beat: challenge.beat, fresh: 1 });
  }, []);
  useLayoutEffect(() => {
    // A challenge with no ghost goes straight on to play, which shows the score to beat.
    if (typeof found === 'string') go(found, 'replace');
  }, [found]);
  if (found === undefined || typeof found === 'string') return null;
  return (
    <Page title={raceWords().race} back={addressOf(id)}>
      {found ? (
        <StartLine context={context} offer={found} />
      ) : (
        <p class="card" role="status">
          {raceWords().nothing}
        </p>
      )}
    </Page>
  );
}

async function findSource(gameId: string, params: URLSearchParams): Promise<Source | undefined> {
  const runId = params.get('run');
  if (runId === null) {
    // See `raceAgainst`.
    const handed = entryState() as Source | null;
    return handed ? { ...handed, replay: readReplay(handed.replay) } : undefined;
  }
  const record = await findRun(gameId, runId);
  return record && { name: record.name, replay: await replayOf(runId), trusted: true };
}

async function offerOf(game: Game, source: Source | undefined): Promise<Offer | null> {
  const judge = await game.load.judge?.();
  if (!source || !judge) return null;
  const played = await resumeFromOutside(game, source.replay, { trusted: source.trusted });
  return played.seatCount > 1 ? null : { rival: source, played, judge };
}

function StartLine({ context, offer }: { context: GameContext; offer: Offer }): JSX.Element {
  const { id, name, view } = context;
  const { rival, played, judge } = offer;
  const own = raceWords();

  async function start(): Promise<void> {
    const here = route.peek();
    const ghost = await keepRival(context, rival);
    // A second press, or Back, may have left this screen meanwhile.
    if (route.peek() === here) go(playAddress(id, optionsOf(played.setup), { ghost, fresh: 1 }));
  }

  return (
    <section class="card start-line">
      <Cast view={view} />
      <h2>{(rival.isChallenger ? own.challengedBy : own.against)(nameOfRival(rival.name))}</h2>
      <p class="soft">{`${name} · ${nameOfSetup(view, played.setup)}`}</p>
      <Figures figures={figuresOf(played)} />
      <p>{own.goals[judge.goal]}</p>
      <Button kind="main" icon={Flag} label={own.start} onClick={attempt(start)} />
      <p class="soft">{own.practice}</p>
    </section>
  );
}

function figuresOf(played: Run): LabelledFigure[] {
  const hasLevels = played.level > played.setup.level;
  // A game's own clock may start at the first move, and is the time that its player saw.
  const ticks = hasLevels || played.clock === 0 ? played.tick : played.clock;
  return [
    [words().score, number(played.score)],
    ...(hasLevels ? [[words().level, played.level] as const] : []),
    [raceWords().time, duration(ticks)],
  ];
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { loadSeatBots } from '../../engine/bots/seats.ts';
import { notePlayEnded } from '../../stage/input/spill.ts';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { useTitle } from '../../stage/ui/page.tsx';
import { openRun, showInAddress } from '../play/opening.ts';
import type { GameScreenProps } from '../shell/game-context.ts';
import { onRequest } from '../shell/on-request.ts';
import { entryState, sceneIn } from '../shell/routes.ts';
import { findBot } from '../storage/bots.ts';
import { idOf } from '../storage/history.ts';
import type { Player } from '../storage/saves.ts';
import { Beside } from '../tools/entry.tsx';
import { Arena } from './arena.tsx';
import { MatchPause, MatchResult } from './match-menus.tsx';
import { Match } from './match.ts';
import { A_BOT, keptIdOf, lineup, MATCH_KEYS, playersFor, seatsFor, SLOTS } from './players.ts';

async function openMatch({ context, params }: GameScreenProps): Promise<Match> {
  // An arena from the editor or from a link is for whoever has joined here.
  const asked = new URLSearchParams(params);
  const joined = seatsFor(lineup.peek().players);
  if (asked.has('board') && !asked.has('players') && joined > 2)
    asked.set('players', String(joined));

  const { info, run, isNew } = await openRun(context.view.game, asked, entryState());
  const isScene = sceneIn(info.from) !== undefined;
  const known = info.players?.length === run.seatCount ? info.players : undefined;
  const players =
    known ?? (isScene ? onKeys(run.seatCount) : newPlayers(context.id, run.seatCount));
  const sandbox = players.some(keptIdOf)
    ? await onRequest(import('../sandbox/seat.ts'))
    : undefined;
  const playthrough = { info: { ...info, players }, run };
  const match = new Match(context, playthrough, await loadSeatBots(run), sandbox?.SandboxSeat);
  match.session.open(isNew);
  return match;
}

/** A bot from the editor plays under its own name. If this party lacks it, ours plays. */
function newPlayers(part: string, seats: number): Player[] {
  return playersFor(seats).map((player) => {
    const id = keptIdOf(player);
    if (id === undefined) return player;
    const bot = findBot(part, id);
    return bot ? { ...player, name: bot.name.trim() || undefined } : A_BOT;
  });
}

/** In a scene a bot would spoil what is to be seen. */
function onKeys(seats: number): Player[] {
  return SLOTS.slice(0, seats).map((index) => ({ input: { kind: 'keys', index } }));
}

export function MatchScreen(props: GameScreenProps): JSX.Element | null {
  useTitle(props.context.name);
  const match = useLoaded(() => openMatch(props), []);
  return match ? <MatchArea match={match} /> : null;
}

function MatchArea({ match }: { readonly match: Match }): JSX.Element {
  const { session, context } = match;
  const phase = session.phase.value;

  useLayoutEffect(() => {
    const listening = new AbortController();
    match.listen(listening.signal);
    return () => {
      listening.abort();
      session.close();
    };
  }, [match, session]);

  const lastPhase = useRef(phase);
  useLayoutEffect(() => {
    if (match.run.status === 'won') showInAddress('won', match, idOf(match));
    else showInAddress(phase === 'paused' ? 'paused' : 'play', match);
    // The result follows the freeze, and may open under hands that are still playing.
    if (lastPhase.current === 'frozen' && phase === 'ended') notePlayEnded(MATCH_KEYS);
    lastPhase.current = phase;
  }, [match, phase]);

  if (session.failure.value) throw session.failure.value;
  return (
    <Arena
      title={context.name}
      phase={phase}
      stage={match.stage}
      input={match.input}
      nameOf={match.nameOf}
      onPause={() => match.pause()}
      beside={<Beside play={match} />}
    >
      <div class="banner" role="status">
        {phase === 'countdown' && <b key={session.countdown.value}>{session.countdown.value}</b>}
      </div>
      {phase === 'paused' && <MatchPause match={match} />}
      {phase === 'ended' && !session.isLookingAtBoard.value && <MatchResult match={match} />}
    </Arena>
  );
}

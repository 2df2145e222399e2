import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button } from '../stage/ui/button.tsx';
import { lazy, useLoaded } from '../stage/ui/loading.tsx';
import { loadView } from '../views/index.ts';
import { createHost } from './host.ts';
import { StartScreen } from './menus/start.tsx';
import { PLAY_SCREENS, PlayScreen } from './play/play-screen.tsx';
import type { GameContext, GameScreenProps } from './shell/game-context.ts';
import { Notices } from './shell/notices.tsx';
import { onRequest } from './shell/on-request.ts';
import { type Part, partOfRoute } from './shell/parts.ts';
import { NotFound, Problem } from './shell/problem.tsx';
import { route, type Route } from './shell/routes.ts';
import { applyUpdate } from './shell/updates.ts';
import { words } from './shell/words.ts';

const SCREENS = new Map<string, ComponentType<{ readonly params: URLSearchParams }>>([
  ['', lazy(async () => (await import('./menus/home.tsx')).HomeScreen)],
  ['party', lazy(async () => (await import('./party/lobby.tsx')).LastLobby)],
  ['room', lazy(async () => (await import('./rooms/room-screen.tsx')).roomScreenWith(openContext))],
  [
    'classroom',
    lazy(async () => (await onRequest(import('./classroom/classroom-screen.tsx'))).ClassroomScreen),
  ],
  ['settings', lazy(async () => (await import('./settings/settings-screen.tsx')).SettingsScreen)],
]);

const RaceScreen = lazy(async () => (await import('./race/race-screen.tsx')).RaceScreen);

/** The screens that every game has, besides those of play. */
const GAME_SCREENS = new Map<string, ComponentType<GameScreenProps>>([
  ['', StartScreen],
  ['instructions', lazy(async () => (await import('./menus/instructions.tsx')).Instructions)],
  ['scores', lazy(async () => (await import('./scores/scores-screen.tsx')).ScoresScreen)],
  ['history', lazy(async () => (await import('./history/history-screen.tsx')).HistoryScreen)],
  ['stars', lazy(async () => (await import('./stars/stars-screen.tsx')).StarsScreen)],
  ['daily', lazy(async () => (await import('./daily/daily-screen.tsx')).DailyScreen)],
  ['watch', lazy(async () => (await import('./replay/watch-screen.tsx')).WatchScreen)],
  ['scenes', lazy(async () => (await import('./test-panel/scenes-screen.tsx')).ScenesScreen)],
  ['editor', lazy(async () => (await import('./editor/editor-screen.tsx')).EditorScreen)],
  ['bot', lazy(async () => (await onRequest(import('./bots/bot-screen.tsx'))).BotScreen)],
  ['level', lazy(async () => (await import('./sharing/shared-screens.tsx')).LevelScreen)],
  [
    'rules',
    lazy(async () => (await onRequest(import('./hunt/rules/rules-screen.tsx'))).RulesScreen),
  ],
  ['class', lazy(async () => (await onRequest(import('./hunt/desk.tsx'))).NoDesk)],
  ['race', RaceScreen],
  ['challenge', RaceScreen],
]);

const MatchScreen = lazy(async () => (await import('./party/match-screen.tsx')).MatchScreen);

/** A party or an adventure has no tables, and so none of the screens that go by scores. */
const NO_TABLES = ['scores', 'daily', 'race', 'challenge'].map(
  (screen) => [screen, NotFound] as const,
);

/** By mode: where a game's other parts differ. */
const PART_SCREENS: Record<string, Map<string, ComponentType<GameScreenProps>>> = {
  party: new Map([
    ['', lazy(async () => (await import('./party/lobby.tsx')).Lobby)],
    ...PLAY_SCREENS.map((screen) => [screen, MatchScreen] as const),
    ...NO_TABLES,
  ]),
  adventure: new Map([
    ['', lazy(async () => (await import('./adventure/map-screen.tsx')).MapScreen)],
    ...NO_TABLES,
  ]),
};

export function App(): JSX.Element {
  const current = route.value;
  const mayBePlaying = PLAY_SCREENS.includes(current.screen) || current.first === 'room';
  return (
    <>
      <Boundary key={current.visit} route={current}>
        <Screen route={current} />
      </Boundary>
      {!mayBePlaying && <UpdateOffer />}
      <Notices />
    </>
  );
}

interface RouteProps {
  readonly route: Route;
}

function Boundary({ route, children }: RouteProps & { children: ComponentChildren }): JSX.Element {
  const [error] = useErrorBoundary() as [unknown, unknown];
  return error ? <Problem error={error} route={route} /> : <>{children}</>;
}

function Screen({ route }: RouteProps): JSX.Element {
  const part = partOfRoute(route);
  if (part) return <GameScreen part={part} route={route} />;
  const Found = SCREENS.get(route.first) ?? NotFound;
  return <Found params={route.params} />;
}

const contexts = new Map<string, GameContext>();

async function openContext(part: Part): Promise<GameContext> {
  const { id, name } = part;
  const view = await loadView(part);
  const context =
    view.game.build === undefined
      ? { id, name, view, host: createHost(id) }
      : await (await onRequest(import('./hunt/context.ts'))).buildContext(name, view, createHost);
  if (!contexts.has(id)) contexts.set(id, context);
  return contexts.get(id)!;
}

function GameScreen({ part, route }: RouteProps & { part: Part }): JSX.Element | null {
  useLoaded(() => openContext(part), [part.id]);
  const context = contexts.get(part.id);
  if (!context) return null;
  const { screen, params } = route;
  const OfPart = (part.mode ? PART_SCREENS[part.mode] : context.build?.screens)?.get(screen);
  if (OfPart) return <OfPart context={context} params={params} />;
  if (PLAY_SCREENS.includes(screen)) return <PlayScreen context={context} params={params} />;
  const Shared = GAME_SCREENS.get(screen);
  if (Shared) return <Shared context={context} params={params} />;
  const isOwn = Object.hasOwn(context.view.screens ?? {}, screen);
  return isOwn ? <OwnScreen context={context} route={route} /> : <NotFound />;
}

function OwnScreen({ context, route }: RouteProps & { context: GameContext }): JSX.Element | null {
  const own = useLoaded(context.view.screens![route.screen]!, []);
  return own ? <own.Screen host={context.host} params={route.params} /> : null;
}

function UpdateOffer(): JSX.Element | null {
  const apply = applyUpdate.value;
  if (!apply) return null;
  return (
    <aside class="update card" aria-label={words().update}>
      <span role="status">{words().updateReady}</span>
      <Button label={words().update} onClick={apply} />
    </aside>
  );
}

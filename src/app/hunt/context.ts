import type { Host, View } from '../../stage/view.ts';
import type { GameContext, TestBuild } from '../shell/game-context.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { NotFound } from '../shell/problem.tsx';
import { listRuns, type RunRecord } from '../storage/history.ts';
import { BuildButtons, BuildMark } from './buttons.tsx';
import { Desk } from './desk.tsx';
import { ReportScreen } from './report-screen.tsx';
import { BuildScores } from './scores-screen.tsx';
import './hunt.css';

const SCREENS: TestBuild['screens'] = new Map([
  ['class', Desk],
  ['report', ReportScreen],
  ['scores', BuildScores],
  ...['daily', 'race', 'challenge'].map((screen) => [screen, NotFound] as const),
]);

const ROWS_OF_A_SHORT_TABLE = 3;

/** By part: its runs from before this page was loaded. */
const earlierRuns = new Map<string, Promise<RunRecord[]>>();

function runsBeforeThisVisit(id: string): Promise<RunRecord[]> {
  if (!earlierRuns.has(id)) earlierRuns.set(id, listRuns(id));
  return earlierRuns.get(id)!;
}

/** A build as its screens get it, with the faults of the screen planted. */
export async function buildContext(
  name: string,
  view: View,
  createHost: (id: string) => Host,
): Promise<GameContext> {
  const { game } = view;
  // However its code was typed, a build is stored under one id.
  const id = partIdOfGame(game);
  const faults = new Set(game.builds!.faultsIn(game.build!).map(({ screen }) => screen));
  const forgotten = faults.has('high-scores-not-kept') ? await runsBeforeThisVisit(id) : [];
  const forgottenIds = new Set(forgotten.map((run) => run.id));
  const rows = faults.has('three-high-scores') ? ROWS_OF_A_SHORT_TABLE : undefined;
  const build: TestBuild = {
    screens: SCREENS,
    Mark: BuildMark,
    Buttons: BuildButtons,
    table: (runs, rank) => rank(runs.filter((run) => !forgottenIds.has(run.id))).slice(0, rows),
  };
  const shown = faults.has('score-frozen') ? withFrozenScore(view) : view;
  return { id, name, view: shown, host: createHost(id), build };
}

function withFrozenScore(view: View): View {
  return { ...view, figures: (sight) => view.figures({ ...sight, score: 0 }) };
}

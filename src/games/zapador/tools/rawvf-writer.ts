import { drawRows, type Point } from '../../../engine/board/grid.ts';
import { TICKS_PER_SECOND } from '../../../engine/limits.ts';
import type { Run } from '../../../engine/run/run.ts';
import { DOUBTFUL, EMPTY, MARKED, MINE, UNEXPLORED } from '../rules/board.ts';
import type { Zapador } from '../rules/types.ts';
import { type ClickKind, type Clicks, KIND_OF, sumOf } from './clicks.ts';

/** RAWVF gives places in pixels too, with tiles of this side. */
const SQUARE = 16;
const BUTTONS: Readonly<Record<ClickKind, string>> = { left: 'l', right: 'r', chord: 'm' };
/** By their shape, since RAWVF's Beginner is 8×8 and ours is not. */
const LEVELS: Readonly<Record<string, string>> = {
  '8 8 10': 'Beginner',
  '16 16 40': 'Intermediate',
  '30 16 99': 'Expert',
};
/** What the right button goes through with `Marks: On`. */
const SIGN_CYCLE = [UNEXPLORED, MARKED, DOUBTFUL];

type Move = Zapador['action'] & { readonly clock: number };

interface Click extends Point {
  readonly kind: ClickKind;
  readonly clock: number;
  /** How many moves came before it. */
  readonly place: number;
}

/** A finished `classic` game as a RAWVF video. Without `clicks` it has no wasted ones. */
export function formatRawvf(run: Run<Zapador>, clicks?: Clicks): string {
  const { detail, stats, status } = run.look();
  const { width, height, ending, clock } = detail;
  const moves = movesOf(run);
  const uncounted = clicks ? clicks.moves - sumOf(clicks.effective) : 0;
  const hasDoubts = moves.slice(uncounted).some(({ type }) => type === 'doubt');
  const misses = (clicks?.misses ?? []).map(([place, at, kind, x, y]): Click => {
    return { place, clock: at, kind, x, y };
  });
  // The sort is stable, so a wasted click stays ahead of the move that followed it.
  const events = [...misses, ...clicksOf(moves, hasDoubts)]
    .filter(({ place }) => place >= uncounted)
    .sort((a, b) => a.place - b.place);
  const lines = [
    'RawVF_Version: Rev6.1',
    'Program: Recuadro',
    `Level: ${LEVELS[`${width} ${height} ${stats.mines}`] ?? 'Custom'}`,
    `Width: ${width}`,
    `Height: ${height}`,
    `Mines: ${stats.mines}`,
    `Marks: ${hasDoubts ? 'On' : 'Off'}`,
    `Time: ${secondsOf(clock)}`,
    `BBBV: ${stats.bbbv}`,
    `Status: ${status === 'won' ? 'won' : 'blast'}`,
    `Mode: ${modeOf(run)}`,
    'Board:',
    ...drawRows(detail, (tile) => (ending?.ground[tile] === MINE ? MINE : EMPTY)),
    'Events:',
    ...events.flatMap(linesOf),
  ];
  return lines.map((line) => `${line}\n`).join('');
}

/** UPK, "unfair prior knowledge", is RAWVF's word for a board that the player could know. */
function modeOf({ assisted, setup }: Run<Zapador>): string {
  if (assisted) return 'Cheat';
  return setup.board === undefined ? 'Classic' : 'UPK';
}

/** Z7: the clock starts at the first `open`. Signs that were put before it are at 0. */
function movesOf(run: Run<Zapador>): Move[] {
  const record = run.record().filter(({ action }) => action.type in KIND_OF);
  const start = record.find(({ action }) => action.type === 'open')?.tick ?? 0;
  return record.map(({ tick, action }) => ({
    ...(action as Zapador['action']),
    clock: Math.max(0, tick - start),
  }));
}

/** One click a move. But a key may skip a sign that the right button has to go through. */
function clicksOf(moves: readonly Move[], hasDoubts: boolean): Click[] {
  const signs = new Map<string, string>();
  return moves.flatMap(({ type, x, y, clock }, place) => {
    const click = { kind: KIND_OF[type], x, y, clock, place };
    if (click.kind !== 'right' || !hasDoubts) return [click];
    const was = signs.get(`${x} ${y}`) ?? UNEXPLORED;
    const asked = type === 'mark' ? MARKED : DOUBTFUL;
    const becomes = was === asked ? UNEXPLORED : asked;
    signs.set(`${x} ${y}`, becomes);
    const isNext = SIGN_CYCLE.at(SIGN_CYCLE.indexOf(becomes) - 1) === was;
    return isNext ? [click] : [click, click];
  });
}

/** A button's press and its release, in the middle of the tile. Columns and rows count from 1. */
function linesOf({ kind, clock, x, y }: Click): string[] {
  const where = `${x + 1} ${y + 1} (${(x + 0.5) * SQUARE} ${(y + 0.5) * SQUARE})`;
  return ['c', 'r'].map((half) => `${secondsOf(clock)} ${BUTTONS[kind]}${half} ${where}`);
}

function secondsOf(ticks: number): string {
  return (ticks / TICKS_PER_SECOND).toFixed(3);
}

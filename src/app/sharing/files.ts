import { formatDrawing } from '../../engine/board/drawing.ts';
import type { Game } from '../../engine/contract/game.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { decode } from '../../engine/decode.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { MAX_FILE_BYTES } from '../../engine/limits.ts';
import { parseReplay, type Replay, toReplay } from '../../engine/run/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { pickFile, readFile, saveFile } from '../../stage/ui/files.ts';
import { loadView } from '../../views/index.ts';
import type { GameContext } from '../shell/game-context.ts';
import { findPart, type Part, partId, partIdOfReplay } from '../shell/parts.ts';
import { addressOf, go } from '../shell/routes.ts';
import { giveWay } from '../shell/slices.ts';
import { type Level, parseJson, readLevel, type Rival, settleLevel } from './formats.ts';
import { levelAddress } from './links.ts';

const JSON_TYPE = 'application/json';

export function saveReplay(run: Run): void {
  const name = `${run.game.id}-${run.setup.seed}-${run.score}.replay.json`;
  saveFile(name, JSON.stringify(toReplay(run)), JSON_TYPE);
}

export function saveLevel(level: Level): void {
  const name = `${level.name || level.game}.level.json`;
  saveFile(name, `${JSON.stringify(level, undefined, 2)}\n`, JSON_TYPE);
}

/** Shows a replay that may be too long for an address. The tab's history holds it, for a reload. */
export function watchReplay(replay: Replay, trusted: boolean): void {
  // The browser copies a text many times faster than 200,000 actions.
  go(addressOf(partIdOfReplay(replay), 'watch'), 'push', {
    replay: JSON.stringify(replay),
    trusted,
  });
}

/** Offers a race against a replay, which the tab's history holds in the same way. */
export function raceAgainst(rival: Rival, trusted: boolean): void {
  go(addressOf(rival.replay.game, 'race'), 'push', { ...rival, trusted });
}

/** Asks for a file, and opens it: a replay or a level of any game, or this game's board as text. */
export async function openFile({ view, host }: GameContext): Promise<void> {
  const file = await pickFile();
  if (!file) return;
  const text = decode(await readFile(file, MAX_FILE_BYTES));
  if (text.includes('\0')) throw new RecuadroError('invalid-file', 'The file is not text');
  if (!/^\s*[{[]/.test(text))
    return host.edit(formatDrawing(rulesetOf(view.game).notation.parse(text)));
  const value = parseJson(text) as object;
  if ('kind' in value) return openLevel(readLevel(value), view.game);
  await giveWay();
  const replay = parseReplay(text);
  listingOf(replay.game);
  watchReplay(replay, false);
}

/** A level of the game that is open stays in its build. */
async function openLevel(level: Level, open: Game): Promise<void> {
  const part = partId(level.game, level.mode);
  const { game } = await loadView(listingOf(part));
  go(levelAddress(settleLevel(game, level), 'editor', part === open.id ? open.build : undefined));
}

function listingOf(id: string): Part {
  const listing = findPart(id);
  if (listing) return listing;
  throw new RecuadroError('unknown-game', 'The file is for an unknown game', { subject: id });
}

import { expect, test } from 'vitest';
import { objectionTo } from '../scripts/lint/layers.mjs';

test.each([
  ['engine/run.ts', 'games/index.ts'],
  ['games/gloton/rules.ts', 'games/zapador/rules.ts'],
  ['games/zapador/solver/guess.ts', 'games/index.ts'],
  ['games/gloton/rules.ts', 'views/gloton/board.ts'],
  ['stage/ui/page.tsx', 'games/gloton/types.ts'],
  ['views/almacenero/library/shelf.ts', 'views/zapador/board.ts'],
  ['views/gloton/board.ts', 'games/caputxeta/types.ts'],
  ['views/gloton/board.ts', 'app/host.ts'],
  ['app/host.ts', 'games/gloton/types.ts'],
  ['app/host.ts', 'views/gloton/index.ts'],
  ['app/host.ts', 'games/index.ts'],
  ['app/worker/worker.ts', 'index.ts'],
  ['server/api.ts', 'games/gloton/index.ts'],
  ['server/api.ts', 'cli/main.ts'],
  ['server/rooms/room.ts', 'session/rooms/room.ts'],
  ['protocol/messages.ts', 'server/rooms/room.ts'],
  ['cli/main.ts', 'stage/words.ts'],
  ['session/session.ts', 'stage/stage.ts'],
  ['session/session.ts', 'app/storage/saves.ts'],
  ['games/gloton/rules/rules.ts', 'games/gloton/tools/bot.ts'],
  ['games/gloton/tools/bot.ts', 'games/gloton/rules/laws.ts'],
  ['views/gloton/board.ts', 'games/gloton/rules/laws.ts'],
  ['app/storage/saves.ts', 'app/play/play.ts'],
  ['app/play/result/outcome.tsx', 'app/host.ts'],
  ['app/unlisted/new.ts', 'app/shell/routes.ts'],
  ['elsewhere/new.ts', 'engine/run.ts'],
])('the linter keeps %s from importing %s', (importer, imported) => {
  expect(objectionTo(importer, imported)).toEqual(expect.any(String));
});

test.each([
  ['games/zapador/solver/guess.ts', 'games/zapador/types.ts'],
  ['views/gloton/board.ts', 'games/gloton/rules/types.ts'],
  ['games/gloton/index.ts', 'games/gloton/rules/laws.ts'],
  ['app/play/result/outcome.tsx', 'app/storage/history.ts'],
  ['app/app.tsx', 'app/menus/home.tsx'],
  ['app/worker/games.ts', 'games/index.ts'],
  ['cli/solve.ts', 'games/almacenero/rules/board.ts'],
])('the linter lets %s import %s', (importer, imported) => {
  expect(objectionTo(importer, imported)).toBeUndefined();
});

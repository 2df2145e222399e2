import type { Drawing } from '../../../../engine/board/drawing.ts';
import { warnIf } from '../../../../engine/bots/maze/survey.ts';
import type { Warning } from '../../../../engine/contract/game.ts';
import { MAX_SEATS } from '../../../../engine/party/match.ts';
import { layOut } from '../../rules/board.ts';
import { checkPaths } from '../../tools/inspector.ts';
import type { CaputxetaParty } from '../rules/types.ts';

type Laws = CaputxetaParty['laws'];

export const template = (laws: Laws): string => laws.arenas[0]!;

export function check(drawing: Drawing, laws: Laws): Warning<CaputxetaParty['warning']>[] {
  const layout = layOut(drawing);
  return [
    ...warnIf('no-room', layout.paths.length <= laws.fruitsOut),
    ...warnIf('few-dens', layout.dens.length < MAX_SEATS - 1),
    ...checkPaths(drawing, layout),
  ];
}

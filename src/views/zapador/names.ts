import type { Setup } from '../../engine/contract/game.ts';
import { rulesetOf } from '../../engine/contract/ruleset.ts';
import { zapador } from '../../games/zapador/index.ts';
import { planOf } from '../../games/zapador/rules/board.ts';
import type { Zapador } from '../../games/zapador/rules/types.ts';
import { percent } from '../../stage/words.ts';
import { words } from './words.ts';

export function levelName(mode: Zapador['mode'], level: number): string {
  return words().levels[mode][level - 1] ?? '';
}

/** The board and the deal: each pair of them has its own scores. */
export function variantName(setup: Setup<Zapador>): string {
  const { width, height, mines } = planOf(rulesetOf(zapador, setup).laws, setup);
  const share = setup.percent === undefined ? mines : percent(setup.percent / 100);
  const isCustom = (setup.size ?? setup.width) !== undefined;
  const board = isCustom ? `${width}×${height}, ${share}` : levelName(setup.mode, setup.level);
  if (setup.firstOpen === 'tile') return `${board} · ${words().firstTile}`;
  return setup.deal === 'random' ? `${board} · ${words().deals.random}` : board;
}

import type { Options, Setup } from '../../../engine/contract/game.ts';
import { rulesetOf } from '../../../engine/contract/ruleset.ts';
import { fits } from '../../../engine/contract/schema.ts';
import type { RecuadroError } from '../../../engine/errors.ts';
import { zapador } from '../../../games/zapador/index.ts';
import { planOf } from '../../../games/zapador/rules/board.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import type { OptionWords, Refusal } from '../../../stage/view.ts';
import { dictionary, number, percent } from '../../../stage/words.ts';
import { words } from './play.ts';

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

const own = dictionary({
  en: {
    firstOpen: { label: 'First opening', values: { area: 'An area', tile: 'One tile' } },
    range: (board: string, most: string) =>
      `On a ${board} board, “Mines” must be a whole number from 1 to ${most}.`,
    moreAtRandom: (most: string) => `For up to ${most}, choose “At random”.`,
    noRoom: (board: string) => `A ${board} board has no room for mines. Make it larger.`,
    even: 'On a fair board two tiles across, “Mines” must be even. Change it, or choose “At random”.',
    onlyAtRandom: '“Only the first tile is safe” needs the mines dealt “At random”.',
    onlyIn: (label: string, mode: string) => `“${label}” goes only with the mode “${mode}”.`,
  },
  es: {
    firstOpen: { label: 'Primera apertura', values: { area: 'Una zona', tile: 'Un recuadro' } },
    range: (board, most) =>
      `En un tablero de ${board}, «Minas» debe ser un número entero de 1 a ${most}.`,
    moreAtRandom: (most) => `Para poner hasta ${most}, elige «Al azar».`,
    noRoom: (board) => `En un tablero de ${board} no caben minas. Hazlo más grande.`,
    even: 'En un tablero justo con un lado de dos recuadros, «Minas» debe ser par. Cámbialo o elige «Al azar».',
    onlyAtRandom: '«Solo el primer recuadro es seguro» necesita el reparto «Al azar».',
    onlyIn: (label, mode) => `«${label}» solo vale en el modo «${mode}».`,
  },
  ca: {
    firstOpen: { label: 'Primera obertura', values: { area: 'Una zona', tile: 'Una casella' } },
    range: (board, most) =>
      `En un tauler de ${board}, «Mines» ha de ser un nombre enter entre 1 i ${most}.`,
    moreAtRandom: (most) => `Per a posar-ne fins a ${most}, tria «A l’atzar».`,
    noRoom: (board) => `En un tauler de ${board} no caben mines. Fes-lo més gran.`,
    even: 'En un tauler just amb un costat de dos caselles, «Mines» ha de ser parell. Canvia-ho o tria «A l’atzar».',
    onlyAtRandom: '«Només la primera casella és segura» necessita el repartiment «A l’atzar».',
    onlyIn: (label, mode) => `«${label}» només val en el mode «${mode}».`,
  },
});

export function optionWords(): Record<string, OptionWords> {
  const { size, percent, width, height, mines, deal, deals } = words();
  return {
    size: { label: size },
    percent: { label: percent },
    width: { label: width },
    height: { label: height },
    mines: { label: mines },
    deal: { label: deal, values: deals },
    firstOpen: own().firstOpen,
  };
}

export function explainRefusal(
  { code, facts: { subject = '' } }: RecuadroError,
  options: Options<Zapador>,
): Refusal | undefined {
  if (options.board !== undefined || options.daily !== undefined) return undefined;
  const isClassic = options.mode === 'classic';
  if (isClassic && subject === 'mines') return refuseMines(options);
  if (code !== 'conflicting-options') return undefined;
  if (subject === 'deal') {
    if (options.firstOpen === 'tile') return { option: 'deal', text: own().onlyAtRandom };
    return refuseMines(options);
  }
  const otherMode = words().modes[isClassic ? 'original' : 'classic'].name;
  return { option: subject, text: own().onlyIn(optionWords()[subject]!.label, otherMode) };
}

/** Gives the tightest limit at once, so that mending one refusal does not lead to the next. */
function refuseMines(options: Options<Zapador>): Refusal | undefined {
  const { laws, options: schema } = rulesetOf(zapador, options);
  const level = laws.levels.classic[(options.level ?? 1) - 1] ?? laws.levels.classic[0]!;
  const { width = level.width, height = level.height, mines = level.mines } = options;
  if (!fits(schema.width, width) || !fits(schema.height, height)) return undefined;
  const { firstOpen = 'area', deal = firstOpen === 'tile' ? 'random' : 'fair' } = options;
  const { room, fair } = laws.mostMines({ width, height }, firstOpen);
  const most = deal === 'fair' ? Math.min(room, fair) : room;
  const board = `${width}×${height}`;

  const refusal = (text: string): Refusal => ({ option: 'mines', text });
  if (most < 1) return refusal(own().noRoom(board));
  if (Number.isInteger(mines) && mines >= 1 && mines <= most) return refusal(own().even);
  const range = own().range(board, number(most));
  return refusal(most < room ? `${range} ${own().moreAtRandom(number(room))}` : range);
}

import type { Setup } from '../../../engine/contract/game.ts';
import type { Lumbricina } from '../../../games/lumbricina/rules/types.ts';
import type { Frame } from '../../../stage/board.ts';
import { box, INK, label, SHADOW, WHITE } from '../../../stage/drawing/art.ts';
import { words } from '../words/play.ts';

const FADE_TICKS = 15;
/** The card is laid out in these units, and is 0.6 of the board wide. */
const CARD_WIDTH = 300;

/** L2: names the level, and any effect carried into it, while the worm waits. */
export function drawBanner({ paint, sight }: Frame<Lumbricina>, setup: Setup<Lumbricina>): void {
  const { banner, carried, width, height } = sight.detail;
  if (banner === 0 || sight.status !== 'playing') return;
  const { pen } = paint;
  const scale = Math.min(width * 0.6, height * 0.85) / CARD_WIDTH;
  const cardHeight = carried ? 84 : 58;
  const isMarathon = setup.mode === 'marathon';
  pen.save();
  pen.globalAlpha = Math.min(1, banner / FADE_TICKS);
  pen.translate(width / 2, height * 0.24);
  pen.scale(scale, scale);
  const cardWidth = carried ? CARD_WIDTH : 190;
  box(pen, SHADOW, -cardWidth / 2, 5 - cardHeight / 2, cardWidth, cardHeight, 18);
  box(pen, WHITE, -cardWidth / 2, -cardHeight / 2, cardWidth, cardHeight, 18);
  const title = isMarathon ? words().modes.marathon.name : `${words().level} ${sight.level}`;
  label(pen, INK, title, 0, carried ? -14 : 0, 32);
  if (carried) label(pen, '#62596F', words().carried[carried], 0, 21, 18);
  pen.restore();
}

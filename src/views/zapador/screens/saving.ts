import { drawRows } from '../../../engine/board/grid.ts';
import type { Run } from '../../../engine/run/run.ts';
import { MINE, SAFE } from '../../../games/zapador/rules/board.ts';
import type { Zapador } from '../../../games/zapador/rules/types.ts';
import type { Clicks } from '../../../games/zapador/tools/clicks.ts';
import { formatMbf } from '../../../games/zapador/tools/mbf.ts';
import { formatRawvf } from '../../../games/zapador/tools/rawvf-writer.ts';
import { saveFile } from '../../../stage/ui/files.ts';

/** With a type of text, some browsers would add `.txt` to the name. */
const ANY_FILE = 'application/octet-stream';

/** Offers a finished game's board as MBF. */
export function saveBoard(run: Run<Zapador>): void {
  const { detail } = run.look();
  const rows = drawRows(detail, (tile) => (detail.ending?.ground[tile] === MINE ? MINE : SAFE));
  saveFile(`zapador-${run.setup.seed}.mbf`, formatMbf(rows.join('\n')), ANY_FILE);
}

/** Offers a finished `classic` game as RAWVF. */
export function saveVideo(run: Run<Zapador>, clicks: Clicks | undefined): void {
  saveFile(`zapador-${run.setup.seed}.rawvf`, formatRawvf(run, clicks), ANY_FILE);
}

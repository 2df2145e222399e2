import { formatDrawing, type Drawing } from '../../engine/board/drawing.ts';
import type { Point } from '../../engine/board/grid.ts';
import type { Inspector } from '../../engine/contract/game.ts';
import type { Ruleset } from '../../engine/contract/ruleset.ts';
import { RecuadroError } from '../../engine/errors.ts';
import type { Sketch } from './sketch.ts';

/** One kind of fault, with every tile of the sketch that has it. */
export interface Fault {
  readonly cause: RecuadroError | string;
  readonly tiles: readonly Point[];
}

export interface Review {
  /** The board as the game reads it. Without one, the only fault is an error; else, warnings. */
  readonly board?: string;
  readonly faults: readonly Fault[];
}

export function review({ notation, laws }: Ruleset, inspector: Inspector, sketch: Sketch): Review {
  // The game may read a smaller board than is pictured, so places go by way of the text.
  const tileOf = (line: number, column: number): Point => ({
    x: column - sketch.firstColumn,
    y: line - sketch.firstLine,
  });
  let drawing: Drawing;
  try {
    drawing = notation.parse(sketch.text);
  } catch (error) {
    if (!(error instanceof RecuadroError)) throw error;
    const { line, column } = error;
    return { faults: [{ cause: error, tiles: line && column ? [tileOf(line, column)] : [] }] };
  }
  const byCode = new Map<string, Point[]>();
  for (const { code, at } of inspector.check(drawing, laws)) {
    if (!byCode.has(code)) byCode.set(code, []);
    if (at) byCode.get(code)!.push(tileOf(drawing.firstLine + at.y, drawing.firstColumn + at.x));
  }
  const faults = Array.from(byCode, ([cause, tiles]) => ({ cause, tiles }));
  return { board: formatDrawing(drawing), faults };
}

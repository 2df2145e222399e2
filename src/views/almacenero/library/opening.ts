import { RecuadroError } from '../../../engine/errors.ts';
import { MAX_FILE_BYTES } from '../../../engine/limits.ts';
import type { Problem } from '../../../games/almacenero/tools/files/types.ts';
import type { AskOptions } from '../../../stage/board.ts';
import { readFile } from '../../../stage/ui/files.ts';
import type { Shelf } from '../../../stage/view.ts';
import { work } from './client.ts';
import { addCollection } from './collections.ts';

/** What came of a file, or of a pasted text. */
export interface Report {
  readonly name: string;
  /** Absent if nothing in it could be kept. */
  readonly kept?: { readonly id: string; readonly isNew: boolean; readonly levels: number };
  readonly problems: readonly Problem[];
  readonly titlesMayBeWrong?: boolean;
  /** Why the whole of it was refused. */
  readonly refusal?: unknown;
}

/**
 * Reads levels and keeps them; nothing, if that is aborted. `name` is also the title of a
 * collection that has none.
 */
export async function openLevels(
  shelf: Shelf,
  name: string,
  source: File | string,
  asking: AskOptions,
): Promise<Report | undefined> {
  try {
    const content = typeof source === 'string' ? source : await readFile(source, MAX_FILE_BYTES);
    const read = await work('read', content, asking);
    if (!read) return undefined;
    const [{ title, levels, problems, titlesMayBeWrong }, fingerprints] = read;
    if (levels.length === 0) return { name, problems };
    const fallback = name.replace(/\.(sok|xsb|txt|slc)$/i, '');
    const added = await addCollection(shelf, { title: title || fallback, levels }, fingerprints);
    return { name, kept: { ...added, levels: levels.length }, problems, titlesMayBeWrong };
  } catch (error) {
    // The browser throws its own error for a dropped folder, or a file that has gone.
    if (!(error instanceof RecuadroError || error instanceof DOMException)) throw error;
    return { name, problems: [], refusal: error };
  }
}

import { RecuadroError } from '../../engine/errors.ts';

/** Offers the content as a download. */
export function saveFile(name: string, content: string | Uint8Array, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name.replace(/[^\p{L}\p{N} ._-]/gu, '_');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Opens the system's picker. Gives nothing if it is dismissed. It offers every file, because iOS
 * greys out the endings that it does not know, such as `.sok`: readers go by content.
 */
export async function pickFile(): Promise<File | undefined> {
  return (await pickFiles(false))[0];
}

export function pickFiles(allowsSeveral: boolean = true): Promise<File[]> {
  const input = document.createElement('input');
  input.type = 'file';
  input.multiple = allowsSeveral;
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

/** A file's bytes. One past the limit is refused before it is read. */
export async function readFile(file: File, limit: number): Promise<Uint8Array> {
  if (file.size > limit) {
    throw new RecuadroError('file-too-large', `A file is at most ${limit} bytes`, { limit });
  }
  return new Uint8Array(await file.arrayBuffer());
}

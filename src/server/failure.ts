/** Something that the person at the keyboard can mend: it is shown as a sentence, with no stack. */
export class Failure extends Error {
  override readonly name = 'Failure';
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

const SYSTEM_REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is not a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  ECONNREFUSED: 'the connection is refused',
};

export function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | null | undefined)?.code;
  return typeof code === 'string' ? code : '';
}

/** Why something was thrown, in words that can end a sentence. */
export function reasonOf(error: unknown): string {
  return SYSTEM_REASONS[codeOf(error)] ?? (error instanceof Error ? error.message : String(error));
}

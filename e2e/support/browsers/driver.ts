import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Point } from '../../../src/engine/board/grid.ts';

export const WINDOW = { width: 1024, height: 720 };

type Arrow = 'ArrowUp' | 'ArrowDown' | 'ArrowLeft' | 'ArrowRight';

/** One tab of a browser that Playwright cannot drive. Its input is trusted, as a person's is. */
export interface Driver {
  goTo(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression, which must be plain data. */
  evaluate(expression: string): Promise<unknown>;
  keyDown(key: Arrow): Promise<unknown>;
  keyUp(key: Arrow): Promise<unknown>;
  type(text: string): Promise<unknown>;
  click(at: Point): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  /** Ends every process that was started for it. */
  close(): Promise<void>;
}

export interface OtherBrowser {
  readonly name: string;
  readonly isInstalled: boolean;
  readonly debianPackages: string;
  launch(): Promise<Driver>;
}

export function findProgram(name: string) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

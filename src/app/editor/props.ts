import type { Inspector } from '../../engine/contract/game.ts';
import type { Workshop } from '../../stage/view.ts';
import type { Cabinet } from '../host.ts';
import type { Draft } from './draft.ts';
import type { Easel } from './paint-area.ts';

/** What each part of the editor is handed. */
export interface EditorProps {
  readonly cabinet: Cabinet;
  readonly workshop: Workshop;
  readonly inspector: Inspector;
  readonly draft: Draft;
  readonly easel: Easel;
}

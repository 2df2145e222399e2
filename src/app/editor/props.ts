import type { Inspector } from '../../engine/contract/game.ts';
import type { ViewTools } from '../../stage/view.ts';
import type { GameContext } from '../shell/game-context.ts';
import type { Draft } from './draft.ts';
import type { PaintArea } from './paint-area.ts';

/** What each part of the editor is handed. */
export interface EditorProps {
  readonly context: GameContext;
  readonly tools: ViewTools;
  readonly inspector: Inspector;
  readonly draft: Draft;
  readonly area: PaintArea;
}

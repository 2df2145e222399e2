import {
  Brush,
  Eraser,
  Hand,
  type LucideIcon,
  PaintBucket,
  Redo2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../stage/ui/button.tsx';
import { Picture } from '../../stage/ui/picture.tsx';
import { playWords } from '../play/words.ts';
import type { Tool } from './paint-area.ts';
import type { EditorProps } from './props.ts';
import { cleared } from './sketch.ts';
import { editorWords } from './words.ts';

const ZOOM_STEP = 1.5;

export function Palette({ draft, area, tools }: EditorProps): JSX.Element {
  const names = tools.words().tiles;
  const chosen = area.symbol.value;

  function choose(symbol: string): void {
    area.symbol.value = symbol;
    if (area.tool.peek() === 'hand') area.tool.value = 'brush';
  }

  return (
    <fieldset class="choice palette">
      <legend>{editorWords().paintWith(names[chosen]!)}</legend>
      <div>
        {draft.notation.symbols.split('').map((symbol) => (
          <label key={symbol} title={names[symbol]}>
            <input
              type="radio"
              name="symbol"
              aria-label={names[symbol]}
              checked={symbol === chosen}
              onChange={() => choose(symbol)}
            />
            <span>
              <Picture art={tools.tiles[symbol]!} size={40} margin={0} />
              {symbol.trim() && <code aria-hidden>{symbol}</code>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function ToolButtons({ draft, area }: EditorProps): JSX.Element {
  const { viewport } = area.stage;
  const canZoom = viewport.canZoom.value;
  const { undo, redo, zoomIn, zoomOut } = playWords();
  const inHand = area.tool.value === 'hand' && !canZoom ? 'brush' : area.tool.value;
  const tool = (name: Tool, icon: LucideIcon): JSX.Element => (
    <Button
      kind="icon"
      icon={icon}
      label={editorWords().tools[name]}
      pressed={inHand === name}
      onClick={() => (area.tool.value = name)}
    />
  );
  const command = (label: string, icon: LucideIcon, work: () => void, can = true): JSX.Element => (
    <Button kind="icon" icon={icon} label={label} disabled={!can} onClick={work} />
  );
  const clear = (): void => draft.draw(cleared(draft.notation, draft.sketch.peek()));
  return (
    <div class="row">
      {tool('brush', Brush)}
      {tool('fill', PaintBucket)}
      {command(editorWords().clear, Eraser, clear)}
      {command(undo, Undo2, () => draft.undo(), draft.past.value.length > 0)}
      {command(redo, Redo2, () => draft.redo(), draft.future.value.length > 0)}
      {canZoom && (
        <div class="row">
          {tool('hand', Hand)}
          {command(zoomOut, ZoomOut, () => viewport.zoom(1 / ZOOM_STEP))}
          {command(zoomIn, ZoomIn, () => viewport.zoom(ZOOM_STEP))}
        </div>
      )}
    </div>
  );
}

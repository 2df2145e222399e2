import { signal } from '@preact/signals';
import { Flag, Percent } from 'lucide-preact';
import type { Point } from '../../engine/board/grid.ts';
import { isCovered } from '../../games/zapador/rules/board.ts';
import type { Zapador } from '../../games/zapador/rules/types.ts';
import { type Board, type BoardContext, moveCursor, tileUnder } from '../../stage/board.ts';
import { type Intent, isDirection } from '../../stage/input/intents.ts';
import { Button } from '../../stage/ui/button.tsx';
import type { Adviser } from './adviser.ts';
import { symbolAt } from './art/lawn.ts';
import { words } from './words/play.ts';

export const CLICK_CHORDS = 'click-chords';
export const DOUBTS = 'doubts';

type Controls = Pick<Board<Zapador>, 'tap' | 'longPress' | 'press' | 'Buttons'>;

export function createControls(context: BoardContext<Zapador>, adviser: Adviser): Controls {
  const { cursor } = context;
  /** For touch: swaps what a tap and a long press do. */
  const isMarking = signal(false);
  context.keep('marking', isMarking);
  const symbolOn = (at: Point): string | undefined => symbolAt(context.look().detail, at);
  const act = (type: Zapador['action']['type'], at: Point): boolean => context.act({ type, ...at });

  /** Z8: in `original` a plain click never chords, unless the player turns that on. */
  function open(at: Point): void {
    if (isCovered(symbolOn(at))) act('open', at);
    else if (context.setup.mode === 'classic' || context.isOn(CLICK_CHORDS)) act('chord', at);
  }

  /** A pennant, then a question sign if those are wanted, then nothing again. */
  function cycleSign(at: Point): void {
    const symbol = symbolOn(at);
    const doubts = symbol === '?' || (symbol === 'F' && context.isOn(DOUBTS));
    act(doubts ? 'doubt' : 'mark', at);
  }

  function onTile(pointer: Point, handle: (at: Point, isOpen: boolean) => void): void {
    const at = tileUnder(pointer, context.look().detail);
    if (at) handle(at, !isCovered(symbolOn(at)));
  }

  function press(intent: Intent): void {
    const at = cursor.peek();
    if (isDirection(intent)) moveCursor(cursor, intent, context.look().detail);
    else if (intent === 'hint') adviser.hint();
    else if (intent === 'primary') open(at);
    else if (!isCovered(symbolOn(at))) act('chord', at);
    else act(intent === 'secondary' ? 'mark' : 'doubt', at);
  }

  return {
    press,
    tap: (pointer, button) =>
      onTile(pointer, (at, isOpen) => {
        if (button === 'tertiary') act('chord', at);
        else if (button === 'secondary' || (isMarking.peek() && !isOpen)) cycleSign(at);
        else open(at);
      }),
    longPress: (pointer) =>
      onTile(pointer, (at, isOpen) => {
        if (isOpen) act('chord', at);
        else act(isMarking.peek() ? 'open' : 'mark', at);
      }),
    Buttons: () => (
      <>
        <Button
          icon={Flag}
          label={words().markMode}
          pressed={isMarking.value}
          onClick={() => (isMarking.value = !isMarking.value)}
        />
        {context.allowsHints && (
          <Button
            kind="icon"
            icon={Percent}
            label={words().chances}
            pressed={adviser.showsChances.value}
            onClick={() => adviser.toggleChances()}
          />
        )}
      </>
    ),
  };
}

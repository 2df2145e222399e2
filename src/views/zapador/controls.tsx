import { signal } from '@preact/signals';
import { Flag, Percent } from 'lucide-preact';
import type { Point } from '../../engine/board/grid.ts';
import { isCovered } from '../../games/zapador/rules/board.ts';
import type { Zapador } from '../../games/zapador/rules/types.ts';
import type { Input } from '../../games/zapador/tools/clicks.ts';
import {
  type Board,
  type BoardContext,
  moveCursor,
  type Pointer,
  tileUnder,
} from '../../stage/board.ts';
import { type Intent, isDirection } from '../../stage/input/intents.ts';
import { device } from '../../stage/preferences.ts';
import { Button } from '../../stage/ui/button.tsx';
import type { Adviser } from './adviser.ts';
import { symbolAt } from './art/lawn.ts';
import { ClickCounter } from './click-counter.ts';
import { words } from './words/play.ts';

export const CLICK_CHORDS = 'click-chords';
export const DOUBTS = 'doubts';

type MoveType = Zapador['action']['type'];
type Controls = Pick<Board<Zapador>, 'tap' | 'longPress' | 'press' | 'Buttons'>;

export function createControls(context: BoardContext<Zapador>, adviser: Adviser): Controls {
  const { cursor } = context;
  /** For touch: swaps what a tap and a long press do. */
  const isMarking = signal(false);
  context.keep('marking', isMarking);
  const symbolOn = (at: Point): string | undefined => symbolAt(context.look().detail, at);
  const counter = new ClickCounter(context);
  const click = (type: MoveType, { x, y }: Point, input: Input): void =>
    counter.click({ type, x, y }, input);

  /** Z8: in `original` a plain click never chords, unless the player turns that on. */
  function plainMove(at: Point): MoveType {
    const chords = context.setup.mode === 'classic' || context.isOn(CLICK_CHORDS);
    return chords && !isCovered(symbolOn(at)) ? 'chord' : 'open';
  }

  /** A pennant, then a question sign if those are wanted, then nothing again. */
  function nextSign(at: Point): MoveType {
    const symbol = symbolOn(at);
    return symbol === '?' || (symbol === 'F' && context.isOn(DOUBTS)) ? 'doubt' : 'mark';
  }

  function onTile(pointer: Pointer, moveOn: (at: Point, isOpen: boolean) => MoveType): void {
    const at = tileUnder(pointer, context.look().detail);
    if (pointer.followsRight) counter.takeBackIdleRight();
    if (at) click(moveOn(at, !isCovered(symbolOn(at))), at, pointer.isTouch ? 'touch' : 'mouse');
  }

  function press(intent: Intent): void {
    const at = cursor.peek();
    const input = device.peek();
    if (isDirection(intent)) moveCursor(cursor, intent, context.look().detail);
    else if (intent === 'hint') adviser.hint();
    else if (intent === 'primary') click(plainMove(at), at, input);
    else if (!isCovered(symbolOn(at))) click('chord', at, input);
    else click(intent === 'secondary' ? 'mark' : 'doubt', at, input);
  }

  return {
    press,
    tap: (pointer, button) =>
      onTile(pointer, (at, isOpen) => {
        if (button === 'tertiary') return 'chord';
        const isSign = button === 'secondary' || (isMarking.peek() && !isOpen);
        return isSign ? nextSign(at) : plainMove(at);
      }),
    longPress: (pointer) =>
      onTile(pointer, (_, isOpen) => {
        if (isOpen) return 'chord';
        return isMarking.peek() ? 'open' : 'mark';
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

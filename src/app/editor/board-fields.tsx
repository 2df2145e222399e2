import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_BOARD_SIDE, MAX_SEED } from '../../engine/limits.ts';
import { clamp } from '../../stage/drawing/motion.ts';
import { Choice, NumberField } from '../../stage/ui/fields.tsx';
import { toolWords } from '../sharing/words.ts';
import { nameOfLevel, words } from '../shell/words.ts';
import type { EditorProps } from './props.ts';
import { resized, sketchOf } from './sketch.ts';
import { editorWords } from './words.ts';

/** Ten times the largest board: room for any indentation, and little enough to store. */
const LONGEST_TEXT = 10 * MAX_BOARD_SIDE * MAX_BOARD_SIDE;

interface WholeFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** Takes a number only once it is complete: the 1 on the way to 15 must not crop the board. */
function WholeField({ value, onChange, ...field }: WholeFieldProps): JSX.Element {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  return <NumberField {...field} value={typed} onChange={setTyped} onSettle={onChange} />;
}

export function SizeFields({ draft }: EditorProps): JSX.Element {
  const sketch = draft.sketch.value;
  const field = (side: 'width' | 'height'): JSX.Element => (
    <WholeField
      label={editorWords()[side]}
      value={sketch[side]}
      min={1}
      max={MAX_BOARD_SIDE}
      onChange={(to) => draft.draw(resized(draft.notation, sketch, { ...sketch, [side]: to }))}
    />
  );
  return (
    <div class="row">
      {field('width')}
      {field('height')}
    </div>
  );
}

/** How the board is played: when it is tried, and by whoever gets its link. */
export function PlayDetails({ context: { view }, draft }: EditorProps): JSX.Element {
  const { mode, level, seed } = draft.details.value;
  const modes = Object.entries(view.words().modes).map(([value, { name }]) => ({
    value,
    label: name,
  }));
  // An endless game's level may lie past its layouts.
  const levels = new Set([...Array(draft.ruleset.modes[mode]?.levels ?? 1).keys(), level - 1]);
  return (
    <>
      {modes.length > 1 && (
        <Choice
          label={words().mode}
          value={mode}
          choices={modes}
          onChange={(chosen) => draft.describe({ mode: chosen, level: 1 })}
        />
      )}
      <div class="row">
        <label class="field">
          <span>{editorWords().playedAs}</span>
          <select
            value={level}
            onChange={(event) => draft.describe({ level: Number(event.currentTarget.value) })}
          >
            {Array.from(levels, (index) => (
              <option key={index} value={index + 1}>
                {nameOfLevel(view, mode, index + 1)}
              </option>
            ))}
          </select>
        </label>
        <WholeField
          label={toolWords().seed}
          value={seed}
          min={0}
          max={MAX_SEED}
          onChange={(chosen) => draft.describe({ seed: chosen })}
        />
      </div>
    </>
  );
}

export function BoardText({ draft }: EditorProps): JSX.Element {
  const { text, height } = draft.sketch.value;
  return (
    <>
      <label class="field">
        <span>{editorWords().text}</span>
        <textarea
          class="board-text"
          rows={clamp(height + 1, 4, 16)}
          wrap="off"
          maxLength={LONGEST_TEXT}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) =>
            draft.draw(sketchOf(draft.notation, currentTarget.value), 'typing')
          }
        />
      </label>
      <p id="editor-keys" class="soft">
        {editorWords().keys}
      </p>
    </>
  );
}

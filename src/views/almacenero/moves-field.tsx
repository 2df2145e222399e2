import type { JSX } from 'preact';
import './panels.css';

interface Props {
  readonly label: string;
  readonly text: string;
  /** What was wrong with the moves when they were last tried. */
  readonly problem: string;
  readonly onChange: (text: string) => void;
}

/** A place to paste LURD. */
export function MovesField({ label, text, problem, onChange }: Props): JSX.Element {
  return (
    <div>
      <label class="field">
        <span>{label}</span>
        <textarea
          class="lurd"
          rows={3}
          spellcheck={false}
          autocapitalize="none"
          value={text}
          aria-invalid={problem !== ''}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      <p class="error" role="alert">
        {problem}
      </p>
    </div>
  );
}

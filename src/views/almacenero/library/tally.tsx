import type { JSX } from 'preact';
import { libraryWords } from './words.ts';
import '../../../stage/ui/progress.css';

/** How many levels are solved, in words and as a bar. */
export function Tally({
  solved,
  all,
}: {
  readonly solved: number;
  readonly all: number;
}): JSX.Element {
  return (
    <span class="tally">
      <span>{libraryWords().tally(solved, all)}</span>
      <progress class="bar" value={solved} max={all} aria-hidden />
    </span>
  );
}

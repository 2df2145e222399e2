import type { JSX } from 'preact';
import { figuresThatDiffer } from '../../classroom/figures.ts';
import type { Difference } from '../../engine/faults/acting.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import type { View } from '../../stage/view.ts';
import { duration, language } from '../../stage/words.ts';
import { Preview } from '../shell/preview.tsx';
import { words } from '../shell/words.ts';
import { classWords } from './words.ts';

interface EvidenceProps {
  readonly difference: Difference;
  readonly view: View;
  readonly onClose: () => void;
}

/** The first tick at which a game differs with and without a fault, side by side. */
export function Evidence({ difference, view, onClose }: EvidenceProps): JSX.Element {
  const own = classWords();
  const { fault, tick, runs } = difference;
  const tools = useLoaded(() => view.loadTools(), [view]);
  const labels: Record<string, string | undefined> = {
    ...tools?.words().stats,
    status: own.status,
    level: words().level,
    score: words().score,
  };
  const values: Record<string, string | undefined> = own.values;
  const figures = figuresThatDiffer(difference);
  return (
    <Dialog title={fault.title[language.value]} onCancel={onClose}>
      <p class="soft">{own.firstDiffers(tick, duration(tick))}</p>
      <div class="evidence">
        {(['observed', 'expected'] as const).map((side, index) => (
          <figure key={side}>
            <figcaption>{own.sides[side]}</figcaption>
            <div class="board">
              <Preview view={view} run={runs[index]!} />
            </div>
            {figures.map(({ name, [side]: value }) => (
              <p key={name}>
                {labels[name] ?? name}: <b>{values[value] ?? value}</b>
              </p>
            ))}
          </figure>
        ))}
      </div>
      <Button autofocus label={words().close} onClick={onClose} />
    </Dialog>
  );
}

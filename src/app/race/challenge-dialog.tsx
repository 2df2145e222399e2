import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cleanName, clipName } from '../../engine/names.ts';
import type { Run } from '../../engine/run/run.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Toggle } from '../../stage/ui/fields.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import { ShareDialog } from '../../stage/ui/share.tsx';
import { saveReplay } from '../sharing/files.ts';
import { challengeOf } from '../sharing/formats.ts';
import { challengeAddress, ghostLink, linkTo, LONG_LINK } from '../sharing/links.ts';
import { lastName } from '../storage/history.ts';
import { raceWords } from './words.ts';
import './race.css';

interface Props {
  readonly title: string;
  readonly run: Run;
  /** The name that the run is signed with, if any. */
  readonly name: string | undefined;
  readonly onClose: () => void;
}

export function ChallengeDialog({ name, ...props }: Props): JSX.Element | null {
  const initial = useLoaded(async () => name ?? (await lastName()) ?? '', []);
  return initial === undefined ? null : <Challenge {...props} name={initial} />;
}

function Challenge({ title, run, name: initial = '', onClose }: Props): JSX.Element {
  const own = raceWords();
  const [name, setName] = useState(initial);
  const [wantsGhost, setWantsGhost] = useState(true);
  const link = useMemo(() => ghostLink(run, cleanName(name)), [run, name]);
  const isLong = link !== undefined && link.length > LONG_LINK;
  const hasGhost = link !== undefined && (wantsGhost || !isLong);

  function onInput(field: HTMLInputElement): void {
    const clipped = clipName(field.value);
    if (clipped !== field.value) field.value = clipped;
    setName(clipped);
  }

  return (
    // The result beneath must not take a letter of the name for "undo" or "play again".
    <div class="challenge" onKeyDown={(event) => event.stopPropagation()}>
      <ShareDialog
        title={title}
        about={hasGhost ? own.withGhost : own.withScore(run.score)}
        text={hasGhost ? link : linkTo(challengeAddress(challengeOf(run)))}
        onClose={onClose}
      >
        {hasGhost && (
          <label class="field">
            <span>{own.yourName}</span>
            <input
              type="text"
              value={name}
              placeholder={cleanName('')}
              autocomplete="nickname"
              onInput={(event) => onInput(event.currentTarget)}
            />
          </label>
        )}
        {link === undefined && <p>{own.tooLong}</p>}
        {isLong && (
          <>
            <Toggle label={own.sendGhost} checked={wantsGhost} onChange={setWantsGhost} />
            <p class="soft">{own.long}</p>
            <Button icon={Download} label={own.saveGhost} onClick={() => saveReplay(run)} />
          </>
        )}
      </ShareDialog>
    </div>
  );
}

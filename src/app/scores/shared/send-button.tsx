import { Send } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../stage/ui/button.tsx';
import { nameRun, type RunRecord } from '../../storage/history.ts';
import { NameForm } from '../name-form.tsx';
import { canShare, share } from '../sending/outbox.ts';
import { sharedWords } from './words.ts';

/** A score leaves the device only through this button. Afterwards it says what became of it. */
export function SendButton({ record }: { readonly record: RunRecord }): JSX.Element | null {
  const [isAskingName, setAskingName] = useState(false);
  // Other scores may have passed it since, so only a rank that has just come is the present one.
  const [wasSent] = useState(record.sharing === 'sent');
  if (!canShare(record)) return null;
  const { name, sharing, rank } = record;
  if (sharing) {
    const sayRank = wasSent ? sharedWords().sentEarlier : sharedWords().sent;
    const sent = rank === undefined ? sharedWords().sentWithoutRank : sayRank(rank);
    return (
      <p class="soft" role="status">
        {sharing === 'sent' ? sent : sharedWords()[sharing]}
      </p>
    );
  }
  if (isAskingName) {
    return (
      <NameForm
        onType={(typed) => void nameRun(record, typed)}
        onName={(typed) => void share(record, typed)}
      />
    );
  }
  const onClick = (): void => (name === undefined ? setAskingName(true) : void share(record, name));
  return <Button icon={Send} label={sharedWords().send} onClick={onClick} />;
}

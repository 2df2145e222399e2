import { Eye, Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { useLoaded } from '../../stage/ui/loading.tsx';
import type { GameContext } from '../shell/game-context.ts';
import { addressOf } from '../shell/routes.ts';
import { words } from '../shell/words.ts';
import { MomentBoard } from './moment-board.tsx';
import { isComplete } from './refusals.ts';
import { type KeptReport, removeReport, replayOfReport } from './reports.ts';
import { huntWords } from './words.ts';

interface ListProps {
  readonly context: GameContext;
  readonly reports: readonly KeptReport[];
}

interface RowProps {
  readonly context: GameContext;
  readonly report: KeptReport;
}

const titleOf = ({ title }: KeptReport): string => title.trim() || huntWords().untitled;

export function ReportList({ context, reports }: ListProps): JSX.Element {
  if (reports.length === 0) return <p class="soft">{huntWords().noReports}</p>;
  return (
    <ol class="my-reports">
      {reports.map((report) => (
        <ReportRow key={report.id} context={context} report={report} />
      ))}
    </ol>
  );
}

function ReportRow({ context, report }: RowProps): JSX.Element {
  const [open, setOpen] = useState<'watch' | 'remove'>();
  const close = (): void => setOpen(undefined);
  const own = huntWords();
  const title = titleOf(report);
  const facts = [report.rule, report.game ? own.withGame : own.withoutGame];
  return (
    <li>
      <p>
        <bdi>{title}</bdi>
        <span class="soft">{facts.filter(Boolean).join(' · ')}</span>
        {!isComplete(report) && <span class="error">{own.unfinished}</span>}
      </p>
      <div class="row">
        {report.game && (
          <Button
            kind="icon"
            icon={Eye}
            label={`${own.watch}: ${title}`}
            onClick={() => setOpen('watch')}
          />
        )}
        <Button
          kind="icon"
          icon={Pencil}
          label={`${own.edit}: ${title}`}
          href={addressOf(context.id, 'report', { id: report.id })}
        />
        <Button
          kind="icon"
          icon={Trash2}
          label={`${own.remove}: ${title}`}
          onClick={() => setOpen('remove')}
        />
      </div>
      {open === 'watch' && <WatchDialog context={context} report={report} onClose={close} />}
      {open === 'remove' && (
        <Dialog title={own.askRemove} onCancel={close}>
          <p>
            <bdi>{title}</bdi>
          </p>
          <div class="row">
            <Button autofocus label={own.cancel} onClick={close} />
            <Button
              kind="main"
              label={own.remove}
              onClick={() => void removeReport(context.id, report.id)}
            />
          </div>
        </Dialog>
      )}
    </li>
  );
}

function WatchDialog({
  context,
  report,
  onClose,
}: RowProps & { onClose: () => void }): JSX.Element {
  const replay = useLoaded(() => replayOfReport(context.id, report), [report.id]);
  return (
    <Dialog title={titleOf(report)} onCancel={onClose}>
      {replay && <MomentBoard view={context.view} replay={replay} moment={report.game!.moment} />}
      <Button kind="quiet" label={words().close} onClick={onClose} />
    </Dialog>
  );
}

import type { Patience } from '../../engine/contract.ts';
import { JOBS, type Jobs, type Report } from './jobs.ts';

const REPORT_EVERY_MS = 100;

let reportedAt = 0;

function send(report: Report): void {
  postMessage(report);
}

const patience: Patience = {
  now: () => performance.now(),
  report(progress) {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    send({ progress });
  },
};

addEventListener('message', ({ data }: MessageEvent<{ job: keyof Jobs; input: never }>) => {
  JOBS[data.job](data.input, patience).then(
    (result) => send({ result }),
    (error: unknown) => send({ failure: String(error) }),
  );
});

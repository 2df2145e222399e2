import { Square, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../stage/ui/button.tsx';
import { number } from '../../stage/words.ts';
import { attempt } from '../shell/notices.tsx';
import { type Bench, ENTRANTS } from './bench.ts';
import { botWords } from './words.ts';
import '../../stage/ui/progress.css';

/** The bot's score over ten seeds, beside the starter's and those of ours. */
export function Scores({ bench }: { readonly bench: Bench }): JSX.Element {
  const own = botWords();
  const work = bench.work.value;
  const standings = bench.standings.value;
  const { mode, seatCount } = bench.stepper.stage.loop.run;
  const about = seatCount > 1 ? own.about.match : own.about[mode.realTime ? 'realTime' : 'turns'];
  const isAtWork = work?.kind === 'scores';
  const press = isAtWork
    ? { icon: Square, label: own.stop, onClick: () => bench.stop() }
    : { icon: Trophy, label: own.score, onClick: attempt(() => bench.score()) };
  return (
    <section class="card ten-seeds">
      <Button {...press} />
      {isAtWork && <progress class="bar" value={work.share} aria-label={own.thinking} />}
      <table aria-label={own.score} aria-busy={isAtWork}>
        <thead>
          <tr>
            <th scope="col">{own.bot}</th>
            <th scope="col">{own.mean}</th>
            <th scope="col">{own.won}</th>
          </tr>
        </thead>
        <tbody>
          {ENTRANTS.map((entrant) => {
            const standing = standings[entrant];
            const isOld = entrant === 'yours' && standing && bench.isStale.value;
            return (
              <tr key={entrant}>
                <th scope="row">{isOld ? own.beforeChange : own.entrants[entrant]}</th>
                <td>{standing ? number(Math.round(standing.meanScore)) : '–'}</td>
                <td>{standing ? number(standing.won) : '–'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="soft">{about}</p>
    </section>
  );
}

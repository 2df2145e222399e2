import { signal } from '@preact/signals';
import { FolderOpen, Trash2, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { decode } from '../../../engine/decode.ts';
import { Button } from '../../../stage/ui/button.tsx';
import { isWithin, NumberField, Select } from '../../../stage/ui/fields.tsx';
import { pickFiles, readFile } from '../../../stage/ui/files.ts';
import { withProgress } from '../../../stage/ui/progress.ts';
import { isJavaScript, MAX_BOT_BYTES, namesOf, usualGames } from '../../../tournament/schedule.ts';
import { describeError } from '../../shell/error-words.ts';
import { attempt } from '../../shell/notices.tsx';
import { type Part, PARTS } from '../../shell/parts.ts';
import { useDroppedFiles } from '../dropped-files.ts';
import { hold } from './hold.ts';
import { Ranking, type Results } from './ranking.tsx';
import { tournamentWords } from './words.ts';
import './tournament.css';

const GAMES = { min: 1, max: 100 };
const CONTESTS = PARTS.filter(({ mode }) => mode !== 'adventure');

// They outlast a visit to a replay.
const bots = signal<ReadonlyMap<string, string>>(new Map());
const contest = signal(CONTESTS[0]!);
const games = signal(usualGames(false));
const results = signal<Results | undefined>(undefined);

const isParty = ({ mode }: Part): boolean => mode === 'party';

function labelOf(part: Part): string {
  return isParty(part) ? tournamentWords().matchesOf(part.name) : part.name;
}

function choose(part: Part): void {
  if (isParty(part) !== isParty(contest.value)) games.value = usualGames(isParty(part));
  contest.value = part;
}

/** A file takes the place of one of the same name. Gives a sentence for each that is left out. */
async function enter(files: readonly File[]): Promise<string[]> {
  const own = tournamentWords();
  const refusals: string[] = [];
  for (const file of files) {
    if (!isJavaScript(file.name)) {
      refusals.push(`${own.leftOut(file.name)} ${own.notJavaScript}`);
      continue;
    }
    try {
      const source = decode(await readFile(file, MAX_BOT_BYTES));
      bots.value = new Map(bots.value).set(file.name, source);
    } catch (error) {
      refusals.push(`${own.leftOut(file.name)} ${describeError(error)}`);
    }
  }
  return refusals;
}

async function play(): Promise<void> {
  const part = contest.value;
  const isMatch = isParty(part);
  const game = part.id.replace(/-party$/, '');
  const terms = { game, isMatch, games: games.value, bots: bots.value };
  const ranking = await withProgress(tournamentWords().playing, (asking) => hold(terms, asking));
  if (ranking) results.value = { id: part.id, title: labelOf(part), isMatch, ranking };
}

/** Takes pupils' bots as files, plays them and ranks them. Nothing of it is stored. */
export function Tournament(): JSX.Element {
  const own = tournamentWords();
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const section = useRef<HTMLElement>(null);
  const isPlaying = useRef(false);
  const names = namesOf([...bots.value.keys()].sort());

  async function add(files: readonly File[]): Promise<void> {
    if (files.length === 0) return;
    setRefusals(await enter(files));
    section.current?.scrollIntoView();
  }
  useDroppedFiles((files) => attempt(() => add(files))());
  useLayoutEffect(() => {
    if (results.value) section.current?.querySelector('.ranking')?.scrollIntoView();
  }, [results.value]);

  async function start(): Promise<void> {
    const needed = isParty(contest.value) ? 2 : 1;
    if (names.length < needed) return setRefusals([own.tooFew(needed)]);
    if (!isWithin(games.value, GAMES) || isPlaying.current) return;
    setRefusals([]);
    isPlaying.current = true;
    await play().finally(() => (isPlaying.current = false));
  }

  return (
    <section class="card tournament" ref={section}>
      <h2>{own.title}</h2>
      <p>{own.about}</p>
      <div class="row">
        <Select
          label={own.game}
          value={contest.value.id}
          choices={CONTESTS.map((part) => ({ value: part.id, label: labelOf(part) }))}
          onChange={(id) => choose(CONTESTS.find((part) => part.id === id)!)}
        />
        <NumberField
          label={own.seeds}
          value={games.value}
          {...GAMES}
          onChange={(value) => (games.value = value)}
        />
      </div>
      <div role="status" class="set-aside">
        {names.length > 0 && <p class="soft">{`${own.bots(names.length)}: ${names.join('; ')}`}</p>}
        {refusals.map((sentence, index) => (
          <p key={index} class="error">
            {sentence}
          </p>
        ))}
      </div>
      <div class="row spread">
        <Button
          icon={FolderOpen}
          label={own.open}
          onClick={attempt(async () => add(await pickFiles()))}
        />
        {names.length > 0 && (
          <Button icon={Trash2} label={own.clear} onClick={() => (bots.value = new Map())} />
        )}
        <Button kind="main" icon={Trophy} label={own.start} onClick={attempt(start)} />
      </div>
      {results.value && <Ranking {...results.value} />}
    </section>
  );
}

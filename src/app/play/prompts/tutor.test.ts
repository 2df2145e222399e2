import { describe, expect, it } from 'vitest';
import type { Action, Options } from '../../../engine/contract/game.ts';
import { startRun } from '../../../engine/run/run.ts';
import { parseScript } from '../../../engine/run/script.ts';
import { GameLoop } from '../../../session/loop.ts';
import { bindings, DEFAULT_BINDINGS } from '../../../stage/input/intents.ts';
import { language, LANGUAGES } from '../../../stage/words.ts';
import { loadView, VIEWS } from '../../../views/index.ts';
import { loadPrompts } from '../../../views/prompts.ts';
import { findPart, PARTS } from '../../shell/parts.ts';
import type { Learnt } from '../../storage/learnt.ts';
import { Tutor } from './tutor.ts';

/** Plays a script, and gives the prompts in the order in which they came, and what was stored. */
async function teach(id: string, options: Options, script: string, obeyed: string[] = []) {
  const { game } = await loadView(findPart(id)!);
  const run = startRun(game, { seed: 1, ...options });
  const loop = new GameLoop(run, { now: () => 0, after: () => () => {} });
  const stored: Learnt[] = [];
  const { list } = (await loadPrompts(id))!;
  const keep = (learnt: Learnt): void => void stored.push(learnt);
  const tutor = new Tutor(loop, { prompts: list, obeyed, actionsBefore: 0, keep });
  const shown: string[] = [];
  tutor.current.subscribe((prompt) => prompt && shown.push(prompt.id));
  tutor.follow();
  for (const step of parseScript(run.ruleset.moves, script)) {
    if ('wait' in step) for (let tick = 0; tick < step.wait; tick++) loop.step();
    else expect(loop.act(step.action as Action), JSON.stringify(step.action)).toBe(true);
  }
  return { shown, learnt: stored.at(-1), run };
}

const rows = (...lines: string[]): Options => ({ board: lines.join('\n') });

const POOL = rows('rrgggg', 'bgbrbr', 'bbrbrb', ...Array<string>(9).fill('......'));
const WAREHOUSE = rows('########', '#@ $ . #', '#  $ . #', '########');

const FIRST_GAMES: [id: string, options: Options, script: string, shown: string[]][] = [
  [
    'lumbricina',
    rows('.........', '....r....', '....y....', '.........', '.........', '.........', '.........'),
    'wait 1; move up; wait 190',
    ['turn', 'pill', 'another'],
  ],
  [
    'block-puzzle',
    { ...rows(...Array<string>(8).fill('........')), pieces: ['####', '####'] } as Options,
    'place 0 0; place 4 0',
    ['place', 'line'],
  ],
  [
    'zapador',
    rows('......', '......', '..*.*.', '...*.*'),
    'open 0 0; mark 2 2; open 2 3',
    ['open', 'mark', 'more'],
  ],
  ['burbujas', POOL, 'pop 0 0; wait 50; pop 2 0; wait 1000; pop 0 1', ['pop', 'big', 'wave']],
  [
    'bombardero',
    rows('#######', '#######', '#M..P##', '####..#', '#######'),
    'move down; wait 25; move up; wait 25; stop; face left; bomb; move down; wait 25; move right; wait 300',
    ['walk', 'bomb', 'cover'],
  ],
  [
    'gloton',
    rows('#########', '#.P.o__G#', '#.#######', '#########'),
    'move left; move right; wait 120',
    ['turn', 'cake', 'ghost'],
  ],
  ['almacenero', WAREHOUSE, 'move right; move right; move right', ['walk', 'push', 'deliver']],
  [
    'caputxeta',
    rows('########', '#.C111.#', '########'),
    'move left; move right; wait 100',
    ['turn', 'fruit', 'more'],
  ],
];

it.each(FIRST_GAMES)('%s: each prompt goes once obeyed', async (id, options, script, order) => {
  const { shown, learnt, run } = await teach(id, options, script);
  expect(shown).toEqual(order);
  expect(learnt).toBe('all');
  expect(run.assisted).toBe(false);
});

it('keeps what is obeyed, and goes on from there in a later visit', async () => {
  expect((await teach('almacenero', WAREHOUSE, 'move right')).learnt).toEqual(['walk']);
  expect((await teach('almacenero', WAREHOUSE, '', ['walk'])).shown).toEqual(['push']);
});

it('ends with the first game, unless that was lost before anything was tried', async () => {
  const idle = await teach('lumbricina', {}, 'wait 1000');
  const tried = await teach('lumbricina', {}, 'wait 1; move up; wait 1000');
  expect([idle.run.status, tried.run.status]).toEqual(['lost', 'lost']);
  expect([idle.learnt, tried.learnt]).toEqual([undefined, 'all']);
});

describe.each(VIEWS)('the words of $id', ({ id }) => {
  it('are short, in each language and for each device', async () => {
    const { list } = (await loadPrompts(id))!;
    for (const tongue of LANGUAGES) {
      language.value = tongue;
      for (const controls of ['keyboard', 'touch', 'pad', 'gamepad'] as const) {
        for (const prompt of list) expect(prompt.text(controls)).toMatch(/^.{10,85}$/);
      }
    }
  });

  it('name the keys that the player has chosen', async () => {
    const { list } = (await loadPrompts(id))!;
    bindings.value = { ...DEFAULT_BINDINGS, up: ['Digit8'], primary: ['Digit0'] };
    const said = list.map((prompt) => prompt.text('keyboard')).join();
    bindings.value = DEFAULT_BINDINGS;
    expect(said).toMatch(/[80]/);
    expect(said).not.toMatch(/↑|Space|Espa/);
  });
});

it.each(PARTS.filter(({ mode }) => mode !== 'party'))('the prompts can read $id', async (part) => {
  const { game } = await loadView(part);
  const sight = startRun(game, { seed: 1, mode: part.mode }).look();
  const prompts = (await loadPrompts(game.id))!;
  const list = prompts.list.filter(({ isGeneral }) => isGeneral || !part.mode);
  expect(list.filter((prompt) => prompt.isDue?.(sight) ?? true)).not.toEqual([]);
  const areas = [prompts.player(sight), ...list.map((prompt) => prompt.subjects?.(sight) ?? [])];
  expect(areas.flat().flatMap(Object.values).filter(Number.isNaN)).toEqual([]);
});

import { readFileSync } from 'node:fs';
import { passTicks, skipStill } from '../support/clock.ts';
import { GAMES, type Listed } from '../support/games.ts';
import { keyboard, mouse, perform } from '../support/players.ts';
import { boardIsReady, button, goTo, playAddress } from '../support/screen.ts';
import { boardText, download, openFile, sample } from '../support/workshop.ts';
import type { Consent } from './belongings.ts';
import type { Screen } from './tab.ts';
import type { Walk } from './walk.ts';

/** What a step did: what the player gave up by it, and what must be there after it. */
export interface Done extends Consent {
  readonly name?: string;
  readonly imported?: string;
  readonly exported?: string;
}

interface Step {
  /** How likely it is on this screen, against the other steps. */
  readonly weight: (screen: Screen) => number;
  readonly take: (walk: Walk, screen: Screen) => Promise<Done | void>;
}

/** Those that give something up or ask for a file have steps of their own. Bots and solvers are slow. */
const NOT_AT_RANDOM =
  /^(Delete|Remove|Empty the (?!board)|OK$|Test panel|Import|Open a file|Choose|Export|Save |Copy|Reload|Watch the bot|Hint|Solve|Find)/;
const REDRAWS = /^(Undo|Redo|Empty the board)$/;
const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space', 'Space', 'KeyZ', 'KeyP'];
const SAMPLE_EXPORT = readFileSync(new URL('../samples/export-1.json', import.meta.url), 'utf8');

const boardOf = ({ options }: Listed['clear' | 'loss']) => (options as { board: string }).board;
const isSettings = ({ address }: Screen) => address.startsWith('#/settings');
/** The controls that start, resume or displace something. The walk's own names begin with Ñ. */
const leadsOn = (label: string) =>
  /^(Continue|Play|Undo|Edit$|Try it|Keep|Back to the editor|Ñ)/.test(label);
const inEditor = (weight: number) => (screen: Screen) => (screen.drawing ? weight : 0);

/** Mostly the game at hand: losses come from one game's things meeting each other. */
function gameNear(walk: Walk, { address }: Screen) {
  const here = GAMES.find(({ id }) => address.startsWith(`#/${id}`));
  return here && walk.chance(70) ? here : walk.pick(GAMES);
}

async function followLink(walk: Walk, screen: Screen) {
  const { id, clear, loss } = gameNear(walk, screen);
  const address = walk.pick([
    '#/',
    '#/settings',
    `#/${id}`,
    `#/${id}/history`,
    `#/${id}/${walk.pick(['scores', 'daily', 'paused', 'scenes'])}`,
    `#/${id}/editor`,
    `#/${id}/editor?board=${encodeURIComponent(boardOf(walk.pick([clear, loss])))}`,
    playAddress(id, { seed: walk.pick([1, 2]) }),
    playAddress(id, { seed: 1, ...walk.pick([clear, loss]).options }),
    sample(`${walk.pick(['level', 'level', 'challenge', 'replay'])}-link-1.txt`),
  ]);
  walk.note(`opens ${address.slice(0, 80)}`);
  await walk.tab.visit(address);
}

async function pressOneOf(walk: Walk, screen: Screen, fits: (label: string) => boolean) {
  const fitting = [...screen.controls.entries()].filter(([, label]) => fits(label));
  if (fitting.length === 0) return walk.note('finds nothing to press');
  const [index, label] = walk.pick(fitting);
  const isDouble = walk.chance(25);
  walk.note(`${isDouble ? 'double-clicks' : 'clicks'} "${label}"`);
  await walk.tab.press(index, isDouble ? 2 : 1);
  return { redrawn: REDRAWS.test(label) ? screen.drawing : undefined };
}

async function playALittle(walk: Walk) {
  const keys = [walk.pick(KEYS), walk.pick(KEYS)];
  walk.note(`presses ${keys.join(', ')}`);
  const { page } = walk.tab;
  for (const key of keys) {
    await page.keyboard.down(key);
    await passTicks(page, 20);
    await page.keyboard.up(key);
  }
}

async function playToTheEnd(walk: Walk, screen: Screen) {
  const { id, clear, loss, byMouse } = gameNear(walk, screen);
  // Caputxeta takes fifteen seconds to lose.
  const wins = clear.status === 'won' && (id === 'caputxeta' || walk.chance(60));
  const { options, script } = wins ? clear : loss;
  walk.note(`${wins ? 'wins' : 'loses'} a short game of ${id}`);
  const { page } = walk.tab;
  await goTo(page, walk.url + playAddress(id, { seed: 1, ...options, fresh: 1 }));
  await boardIsReady(page);
  await perform(page, script, byMouse ? mouse(page) : keyboard(page));
  await skipStill(page);
}

async function signScore(walk: Walk, screen: Screen): Promise<Done> {
  const name = walk.newName();
  walk.note(`types the name "${name}"`);
  await walk.tab.page.getByLabel('Your name').fill(name);
  await pressOneOf(walk, screen, (label) => /^(OK|Play again|Back to start)$/.test(label));
  return { name, isRenamedTo: (other) => other === name };
}

async function draw(walk: Walk, screen: Screen): Promise<Done> {
  const { clear, loss } = GAMES.find(({ id }) => id === screen.drawing!.game)!;
  const name = walk.newName();
  walk.note(`draws "${name}"`);
  await boardText(walk.tab.page).fill(boardOf(walk.pick([clear, loss])));
  await walk.tab.page.getByLabel('Name', { exact: true }).fill(name);
  return { redrawn: screen.drawing };
}

const deletable = ({ controls }: Screen) =>
  controls.flatMap((label) => /^Delete “(.*)”$/.exec(label)?.[1] ?? []);

async function deleteLevel(walk: Walk, screen: Screen): Promise<Done> {
  const name = walk.pick(deletable(screen));
  walk.note(`deletes "${name}"`);
  await walk.tab.press(screen.controls.indexOf(`Delete “${name}”`));
  await button(walk.tab.page, 'Delete').click();
  return { deleted: name === 'Unnamed' ? '' : name };
}

async function openLevelFile(walk: Walk) {
  walk.note('opens the file of a level');
  await openFile(walk.tab.page, sample('level-1.level.json'));
}

async function exportAll(walk: Walk): Promise<Done> {
  walk.note('exports everything');
  await goTo(walk.tab.page, `${walk.url}#/settings`);
  const exported = await download(walk.tab.page, 'Export everything');
  walk.exports.push(exported);
  return { exported };
}

async function importAll(walk: Walk): Promise<Done> {
  const imported = walk.pick([SAMPLE_EXPORT, ...walk.exports]);
  const number = walk.exports.indexOf(imported) + 1;
  walk.note(number > 0 ? `imports export ${number}` : 'imports the sample');
  const { page } = walk.tab;
  // A fresh screen, which does not show an earlier import's outcome.
  await goTo(page, `${walk.url}#/settings?${walk.newName()}`);
  const picker = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  const buffer = Buffer.from(imported);
  await (await picker).setFiles({ name: 'recuadro.json', mimeType: 'application/json', buffer });
  await page.getByRole('alert').getByText('Imported').waitFor();
  return { imported };
}

function plain(weight: number, what: string, act: (walk: Walk) => Promise<unknown>): Step {
  return {
    weight: () => weight,
    async take(walk) {
      walk.note(what);
      await act(walk);
    },
  };
}

export const STEPS: readonly Step[] = [
  { weight: (screen) => (isSettings(screen) ? 40 : 10), take: followLink },
  {
    weight: (screen) => (isSettings(screen) ? 0 : 16),
    take: (walk, screen) => pressOneOf(walk, screen, (label) => !NOT_AT_RANDOM.test(label)),
  },
  {
    weight: (screen) => (!isSettings(screen) && screen.controls.some(leadsOn) ? 14 : 0),
    take: (walk, screen) => pressOneOf(walk, screen, leadsOn),
  },
  { weight: ({ phase }) => (phase ? 40 : 0), take: playALittle },
  { weight: () => 4, take: playToTheEnd },
  { weight: ({ asksName }) => (asksName ? 50 : 0), take: signScore },
  { weight: inEditor(25), take: draw },
  { weight: inEditor(3), take: openLevelFile },
  {
    weight: (screen) => (screen.drawing && deletable(screen).length > 0 ? 3 : 0),
    take: deleteLevel,
  },
  { weight: () => 1, take: exportAll },
  { weight: () => 1, take: importAll },
  plain(5, 'goes back', ({ tab }) => tab.back()),
  plain(1, 'goes forward', ({ tab }) => tab.page.goForward()),
  plain(2, 'reloads', ({ tab }) => tab.reload()),
  plain(4, 'changes tab', (walk) => walk.changeTab()),
  plain(1, 'opens this address in the other tab', (walk) => walk.changeTab(true)),
];

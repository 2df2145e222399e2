import type { Page } from '@playwright/test';
import type { HandIn } from '../src/classroom/hand-in.ts';
import { actingFaults } from '../src/engine/faults/acting.ts';
import { formatCode } from '../src/engine/faults/code.ts';
import { findGame } from '../src/games/index.ts';
import { pack } from '../src/app/sharing/packing.ts';
import { resume, start } from '../src/index.ts';
import { expectAccessible } from './support/access.ts';
import { passTicks, stopClock } from './support/clock.ts';
import { expectUsable } from './support/fit.ts';
import { GAMES, listed, rows } from './support/games.ts';
import { buildWith, fillReport, handIn, openDesk, report, startReport } from './support/hunt.ts';
import { perform } from './support/players.ts';
import {
  boardIsReady,
  button,
  expectPhase,
  expectScores,
  figure,
  goTo,
  heading,
  openGame,
  outcome,
} from './support/screen.ts';
import { exportEverything, localText, storedEntries } from './support/stored.ts';
import { expect, OWN_SERVER, PHONE, test } from './support/test.ts';
import { openFile, useTool } from './support/workshop.ts';

const NO_GROWTH = buildWith('lumbricina', ['red-does-not-grow']);
const SOUND = buildWith('lumbricina', []);
const LINK = `#/lumbricina/class?build=${NO_GROWTH}`;

/** The worm eats a red pill in its first step, 1.67 s in, and then has a long way to go. */
const LANE = {
  board: rows('X'.repeat(100), `${'.'.repeat(48)}r${'.'.repeat(51)}`, 'X'.repeat(100)),
  seed: 4,
};

const titles = (page: Page) => page.locator('.my-reports > li > p > bdi');
const handedIn = async (page: Page, name?: string) =>
  JSON.parse(await handIn(page, name)) as HandIn;

/** With a stopped clock, a second press in one place would be taken for half of a double click. */
const rest = (page: Page) => page.clock.runFor(600);

/** Loses a game of Lumbricina with these points, which test controls give, and signs it. */
async function scoreIn(page: Page, build: string, score: number) {
  const run = start('lumbricina', { build, board: listed('lumbricina').loss.options.board });
  run.act({ type: 'control', name: 'score', value: score });
  const part = `lumbricina-build-${build}`;
  const save = { version: 1, value: { ticket: { id: `run${score}` }, replay: run.toReplay() } };
  await goTo(page, '#/nowhere');
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key!, text!),
    [`recuadro.save.${part}`, JSON.stringify(save)],
  );
  await goTo(page, `#/${part}/paused`);
  await button(page, 'Continue').click();
  await passTicks(page, 240);
  const result = await outcome(page);
  await result.getByLabel('Your name').fill(`P${score}`);
  await rest(page);
  await button(page, 'OK').click();
  await result.getByRole('table', { name: 'High scores' }).waitFor();
}

test.beforeEach(({ page }) => stopClock(page));

test('a student marks a bug’s moment and hands it in, and only that moment shows the fault', async ({
  page,
}) => {
  await openDesk(page, `${LINK}&student=${encodeURIComponent('Ana <b>Gil</b>')}`);
  await openGame(page, 'lumbricina', { ...LANE, build: NO_GROWTH });
  await passTicks(page, 600);
  await expect(figure(page, 'Score')).toHaveText('100');
  await expect(figure(page, 'Length')).toHaveText('3');
  await report(page, { title: 'Too late', rule: 'L7' });
  await expectPhase(page, 'paused');

  await rest(page);
  await startReport(page);
  await expect(page.getByText('only the 3 seconds before this moment count')).toBeVisible();
  for (let second = 0; second < 4; second++) await button(page, 'A second back').click();
  const title = '<img src=x> =1+1 wasd p r';
  await fillReport(page, { title: '', rule: 'L7', expected: 'Length 4', observed: 'Still\n3' });
  await page.getByLabel('Title').pressSequentially(title);
  await expect(page.getByRole('row', { name: 'Red 100 length +1 always' })).toBeVisible();
  await expectUsable(page);
  await button(page, 'Save the report').click();
  await expectPhase(page, 'paused');
  await rest(page);
  await button(page, 'My reports').click();
  await expect(titles(page)).toHaveText(['Too late', title]);

  const { reports, ...file } = await handedIn(page);
  expect(file).toEqual({
    kind: 'recuadro-hand-in',
    version: 1,
    game: 'lumbricina',
    build: NO_GROWTH,
    student: 'Ana <b>Gil</b>',
  });
  expect(reports[1]).toMatchObject({
    title,
    rule: 'L7',
    expected: 'Length 4',
    observed: 'Still\n3',
  });
  const { tick } = reports[0]!.replay!;
  expect(reports.map(({ moment }) => moment)).toEqual([
    { tick, actions: 0 },
    { tick: tick - 400, actions: 0 },
  ]);
  // Writing the first report played nothing.
  expect(reports[1]!.replay).toEqual(reports[0]!.replay);
  const acting = reports.map(({ replay, moment }) =>
    actingFaults(findGame('lumbricina'), { ...replay!, tick: moment!.tick }).map(
      ({ fault }) => fault.id,
    ),
  );
  expect(acting).toEqual([[], ['red-does-not-grow']]);
});

test('in a game of moves the mark goes back move by move, and is there when the report is edited', async ({
  page,
}) => {
  const build = buildWith('almacenero', []);
  await openGame(page, 'almacenero', { build, board: rows('#########', '#@   $ .#', '#########') });
  await perform(page, 'move right; wait 50; move right; wait 50; move right; wait 50');
  await startReport(page);
  await button(page, 'Previous move').click();
  await fillReport(page, { title: 'Steps', rule: 'S2' });
  await rest(page);
  await openDesk(page, `#/almacenero/class?build=${build}`);
  await button(page, 'Edit: Steps').click();
  await expect(figure(page, 'Steps')).toHaveText('2');
  await page.getByRole('slider').press('ArrowLeft');
  await expect(figure(page, 'Steps')).toHaveText('1');
  await button(page, 'Save the report').click();
  await button(page, 'Watch: Steps').click();
  await expect(figure(page, 'Steps')).toHaveText('0');
  await passTicks(page, 400);
  await expect(figure(page, 'Steps')).toHaveText('1');
  await page.keyboard.press('Escape');
  const [handed] = (await handedIn(page, 'Pau')).reports;
  expect([handed!.moment!.actions, handed!.replay!.actions.length]).toEqual([1, 3]);
});

for (const { id, loss } of GAMES) {
  test(`${id}: a build is played, reported and played again, and leaves the real game alone`, async ({
    page,
  }) => {
    const build = buildWith(id, []);
    const part = `${id}-build-${build}`;
    await openGame(page, id, { ...loss.options, build });
    await perform(page, loss.script);
    const result = await outcome(page);
    await expect(result.getByRole('button', { name: /Challenge|Send/ })).toHaveCount(0);
    await rest(page);
    await report(page, { title: 'Lost', rule: 'A1' });
    await expect(page).toHaveURL(new RegExp(`#/${part}/lost`));
    await rest(page);
    await button(page, 'Play again').click();
    await expect(page).toHaveURL(new RegExp(`#/${part}/play.*build=${build}`));

    await goTo(page, `#/${part}`);
    await expect(page.getByText('Test build')).toBeVisible();
    await expect(button(page, /Daily|together|Adventure|Stars/)).toHaveCount(0);
    const { saves, entries } = JSON.parse(await exportEverything(page));
    const keys: string[] = entries.map(([key]: [string]) => key);
    expect(keys.filter((key) => !key.startsWith('replay/') && !key.includes(`/${part}/`))).toEqual(
      [],
    );
    expect(
      saves.filter(({ replay }: HandIn['reports'][0]) => replay!.options.build !== build),
    ).toEqual([]);
    await openDesk(page, `#/${id}/class?build=${build}`);
    const [handed] = (await handedIn(page, 'Pau')).reports;
    expect(resume(handed!.replay as never).observe()).toMatchObject({
      status: 'lost',
      ranked: false,
    });
  });
}

test('two builds and the real game each keep their own save and reports, however the code is typed', async ({
  page,
}) => {
  for (const [index, build] of [undefined, NO_GROWTH, SOUND].entries()) {
    await openGame(page, 'lumbricina', { ...LANE, ...(build && { build }) });
    await passTicks(page, 200 + 100 * index);
    if (build) await report(page, { title: build, rule: 'L7' });
    await rest(page);
  }
  await goTo(page, '#/lumbricina/paused');
  await expect(figure(page, 'Length')).toHaveText('4');
  await expect(button(page, 'Report a bug')).toHaveCount(0);
  await goTo(page, `#/lumbricina-build-${NO_GROWTH}/paused`);
  await expect(figure(page, 'Score')).toHaveText('100');
  await expect(figure(page, 'Length')).toHaveText('3');
  for (const build of [NO_GROWTH, SOUND]) {
    await openDesk(page, `#/lumbricina/class?build=${build.toUpperCase().replace(/.../, '$&-')}`);
    await expect(titles(page)).toHaveText([build]);
  }
});

test('scenes, the editor, the bot and replays of a build stay in it', async ({ page }) => {
  const home = `#/lumbricina-build-${NO_GROWTH}`;
  const expectInBuild = async () => {
    await boardIsReady(page);
    expect(page.url()).toContain(`${home}/play`);
    expect(page.url()).toContain(`build=${NO_GROWTH}`);
    await rest(page);
  };
  await openDesk(page, LINK);
  await button(page, 'Test panel').click();
  await expect(page.getByRole('region', { name: 'Test panel' })).toBeVisible();
  await expectInBuild();
  await goTo(page, `${home}/scenes`);
  await button(page, 'Play').first().click();
  await expectInBuild();
  await goTo(page, `${home}/editor`);
  await page.locator('header .main').click();
  await expectInBuild();

  const run = start('lumbricina', { ...LANE, build: NO_GROWTH });
  run.advance(200);
  const text = JSON.stringify(run.toReplay());
  await goTo(page, `#/lumbricina/watch?at=end&replay=${pack(text)}`);
  await expect(figure(page, 'Score')).toHaveText('100');
  await expect(figure(page, 'Length')).toHaveText('3');
  await expect(button(page, 'Race this')).toHaveCount(0);
  await button(page, 'Take over').click();
  await expect(page).toHaveURL(new RegExp(`${home}/paused`));
  expect(await localText(page, 'save.lumbricina')).toBeNull();

  await goTo(page, '#/zapador/watch');
  await openFile(page, text);
  await expect(page).toHaveURL(new RegExp(`${home}/watch`));
  await goTo(page, home);
  await useTool(page, 'Watch the bot');
  await button(page, 'Play this seed').click();
  await expectInBuild();
});

test('scenes open in a build whose faults refuse some of their moves', async ({ page }) => {
  const build = buildWith('zapador', ['numbers-ignore-corners', 'won-one-tile-early']);
  await goTo(page, `#/zapador/scenes?build=${build}`);
  await expect(heading(page, 'Zapador: Scenes')).toBeVisible();
  await goTo(page, `#/zapador/watch?scene=win&build=${build}`);
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
});

test.describe('A2 in a build', () => {
  test.use(OWN_SERVER);

  const SCORES = [10, 20, 30, 40, 50, 60];
  const tableOf = (scores: number[]) =>
    scores.map((score): [string, string] => [`P${score}`, String(score)]);

  test('five high scores, which outlast a reload and are in no other table', async ({ page }) => {
    for (const score of SCORES) await scoreIn(page, SOUND, score);
    await goTo(page, `#/lumbricina-build-${SOUND}/scores`);
    await page.reload();
    await expectScores(page, 'High scores', tableOf([60, 50, 40, 30, 20]));
    for (const part of ['lumbricina', `lumbricina-build-${NO_GROWTH}`]) {
      await goTo(page, `#/${part}/scores`);
      await expect(page.getByText('No scores yet.').first()).toBeVisible();
      await expect(page.getByRole('table')).toHaveCount(0);
    }
  });

  test('the faults of the screen: three rows, lost on reload, and a score that stands still', async ({
    page,
  }) => {
    const build = buildWith('lumbricina', [
      'three-high-scores',
      'high-scores-not-kept',
      'score-frozen',
    ]);
    for (const score of SCORES.slice(0, 4)) await scoreIn(page, build, score);
    await expectScores(page, 'High scores', tableOf([40, 30, 20]));
    await expect(figure(page, 'Score')).toHaveText('0');
    await goTo(page, `#/lumbricina-build-${build}/scores`);
    await expectScores(page, 'High scores', tableOf([40, 30, 20]));
    await page.reload();
    await expect(page.getByText('No scores yet.')).toBeVisible();
  });
});

test('a build’s instructions and rules are the true ones', async ({ page }) => {
  for (const { id } of GAMES) {
    const build = buildWith(
      id,
      findGame(id).builds.catalogue.map((fault) => fault.id),
    );
    const textAt = async (address: string) => {
      await goTo(page, address);
      return page.locator('main').innerText();
    };
    for (const screen of ['instructions', 'rules']) {
      // Part of a game's instructions may still be on its way.
      await expect(async () => {
        const inBuild = await textAt(`#/${id}/${screen}?build=${build}`);
        expect(inBuild).toBe(await textAt(`#/${id}/${screen}`));
      }).toPass({ timeout: 30_000 });
    }
  }
});

test('a code that is mistyped, missing, another game’s or newer gets a sentence', async ({
  page,
}) => {
  const addresses = [
    `${LINK}x`,
    LINK.slice(0, -1),
    '#/lumbricina/class',
    `#/zapador/play?build=${NO_GROWTH}`,
  ];
  for (const address of addresses) {
    await goTo(page, address);
    await expect(page.getByRole('alert')).toContainText('mistyped, cut short or for another game');
  }
  await goTo(page, `#/lumbricina/class?build=${formatCode('lumbricina', [150])}`);
  await expect(page.getByRole('alert')).toContainText('test build comes from a newer Recuadro');
});

test('refusals stand beside their fields, and what is unfinished is left out of the file', async ({
  page,
}) => {
  await openDesk(page, LINK);
  await button(page, 'Hand in').click();
  await expect(page.getByLabel('Your name')).toHaveAccessibleDescription(/Write your name/);
  await page.getByLabel('Your name').fill('Pau');
  await button(page, 'Hand in').click();
  await expect(page.getByText('There is no finished report')).toBeVisible();
  await report(page, { title: 't'.repeat(120), rule: 'A2', expected: 'e'.repeat(2000) });

  await rest(page);
  await startReport(page);
  await page.getByLabel('What should happen').fill('e'.repeat(2003));
  await page.getByLabel('What happens instead').fill('  ');
  await button(page, 'Save the report').click();
  await expect(page.getByLabel('Title')).toBeFocused();
  await page.keyboard.insertText('u'.repeat(121));
  for (const [label, refusal] of [
    ['Title', 'The limit is 120 characters: take out 1.'],
    ['Rule that is broken', 'Choose the rule that is broken.'],
    ['What should happen', 'The limit is 2,000 characters: take out 3.'],
    ['What happens instead', 'Write what you saw happen.'],
  ] as const) {
    await expect(page.getByLabel(label)).toHaveAccessibleDescription(refusal);
  }
  await expectUsable(page);
  await button(page, 'Back').click();
  await expect(page.getByText('Left out of the file until finished: 1 report.')).toBeVisible();
  const { student, reports } = await handedIn(page);
  expect(student).toBe('Pau');
  expect(reports).toEqual([
    { title: 't'.repeat(120), rule: 'A2', expected: 'e'.repeat(2000), observed: 'Something else' },
  ]);
});

test('a half-written report outlasts a reload and a look at the game, and two tabs lose nothing', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openDesk(other, LINK);
  await openGame(page, 'lumbricina', { ...LANE, build: NO_GROWTH });
  await passTicks(page, 200);
  await startReport(page);
  await page.getByLabel('Title').pressSequentially('Half');
  await expect(titles(other)).toHaveText(['Half']);
  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('Half');
  await expect(figure(page, 'Score')).toHaveText('100');
  await button(page, 'Back').click();
  await expectPhase(page, 'paused');
  await rest(page);
  await startReport(page);
  await expect(page.getByLabel('Title')).toHaveValue('Half');

  await report(other, { title: 'From the other tab', rule: 'A2' });
  await fillReport(page, { title: 'Whole', rule: 'L7' });
  await expect(titles(other)).toHaveText(['Whole', 'From the other tab']);
  await button(other, 'Delete: Whole').click();
  await rest(page);
  await button(other, 'Delete').click();
  await expect(titles(other)).toHaveText(['From the other tab']);
  expect(await storedEntries(other, `shelf/lumbricina-build-${NO_GROWTH}/report`)).toHaveLength(1);
});

test('a build’s save, history and reports come back by import, and so does a later edit', async ({
  page,
  freshPage,
}) => {
  await scoreIn(page, NO_GROWTH, 10);
  await openGame(page, 'lumbricina', { ...LANE, build: NO_GROWTH });
  await passTicks(page, 200);
  await report(page, { title: 'At school', rule: 'L7' });
  const first = await exportEverything(page);
  await openDesk(page, `${LINK}&student=Ana`);
  await rest(page);
  await button(page, 'Edit: At school').click();
  await page.getByLabel('Title').fill('Edited');
  await openDesk(page, LINK);
  const file = await handIn(page);

  const home = await freshPage();
  for (const text of [first, await exportEverything(page), first]) {
    await goTo(home, new URL('#/settings', page.url()).href);
    const picker = home.waitForEvent('filechooser');
    await button(home, 'Import').click();
    await (
      await picker
    ).setFiles({ name: 'all.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await expect(home.getByRole('alert')).toContainText('Imported');
  }
  await openDesk(home, new URL(LINK, page.url()).href);
  await expect(titles(home)).toHaveText(['Edited']);
  expect(await handIn(home)).toBe(file);
  await button(home, 'High scores').click();
  await expectScores(home, 'High scores', [['P10', '10']]);
  await goTo(home, new URL(`#/lumbricina-build-${NO_GROWTH}/paused`, page.url()).href);
  await expect(figure(home, 'Score')).toHaveText('100');
});

test('ordinary play fetches nothing of the hunt, and the numbered rules only their own', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const ofHunt = () => {
    const names = fetched.flatMap(
      (url) =>
        /\/([a-z-]*(?:hunt|classroom-extras|faults|rulebook|numbered-rules))-.{8}\.js/.exec(
          url,
        )?.[1] ?? [],
    );
    return [...new Set(names)].sort();
  };
  const { loss } = listed('lumbricina');
  await goTo(page, './');
  await openGame(page, 'lumbricina', loss.options);
  await perform(page, loss.script);
  await outcome(page);
  for (const screen of ['', '/scores', '/history', '/scenes', '/instructions']) {
    await goTo(page, `#/lumbricina${screen}`);
  }
  expect(ofHunt()).toEqual([]);

  await page.locator('summary').click();
  await button(page, 'All the rules, numbered').click();
  await expect(heading(page, 'L6 The bonus pill')).toBeVisible();
  const rules = ['common-rulebook', 'lumbricina-rulebook', 'numbered-rules'];
  expect(ofHunt()).toEqual(rules);
  await openDesk(page, LINK);
  expect(ofHunt()).toEqual([...rules, 'engine-faults', 'hunt', 'lumbricina-faults'].sort());
});

for (const locale of ['es', 'ca']) {
  test.describe(`at 360×640, in ${locale}`, () => {
    test.use({ ...PHONE, locale });

    test('every screen of the hunt is accessible', async ({ page }) => {
      async function press(selector: string, shown: string) {
        await rest(page);
        await page.locator(selector).first().click();
        await page.locator(shown).waitFor();
        await expectAccessible(page);
      }
      await goTo(page, LINK);
      await press('.desk a.main', '.build-mark');
      await press('.go .main', '.report-now');
      await press('.report-now button', '.moment .seek');
      await page.locator('form input').fill('W'.repeat(120));
      await page.locator('form select').selectOption('L7');
      await press('form .main', '.refusal >> nth=0');
      await press('[data-back] a', '.hunt-menu');
      await press('.hunt-menu button + button', '.rule-table');
      await page.keyboard.press('Escape');
      await expectPhase(page, 'paused');
      await press('.hunt-menu a', '.my-reports');
      await press('.my-reports button', '.moment .seek');
      await page.keyboard.press('Escape');
      await press('.desk-links a', '.rule-table');
    });
  });
}

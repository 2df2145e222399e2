import type { Page } from '@playwright/test';
import { type GameId, start } from '../src/index.ts';
import { runScoring } from '../src/server/testing/runs.ts';
import { expectAccessible } from './support/access.ts';
import { passTicks, stopClock, TODAY } from './support/clock.ts';
import { GAMES, listed, rows } from './support/games.ts';
import { enterName, finishAs } from './support/names.ts';
import { dailyRun } from './support/plans.ts';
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
import { openSave, recordedRuns, savedRun, storedEntries } from './support/stored.ts';
import { expect, OWN_SERVER, test } from './support/test.ts';
import { sample } from './support/workshop.ts';

const LOCAL = 'On this device';
const TOMORROW = '2025-06-15';

test.beforeEach(({ page }) => stopClock(page));

const historyRows = (page: Page) => page.getByRole('listitem');
const paramOf = (page: Page, name: string) =>
  page.evaluate((key) => new URLSearchParams(location.hash.split('?')[1]).get(key), name);

/** Presses what leads to another game, and waits for its board. */
async function playOn(page: Page, name: string) {
  await button(page, name).waitFor();
  await page.evaluate(() => document.querySelector('main')!.toggleAttribute('data-left', true));
  await button(page, name).click();
  await page.locator('main.play:not([data-left])').waitFor();
  await boardIsReady(page);
}

async function startAgain(page: Page) {
  if (!(await page.getByRole('dialog').isVisible())) await button(page, 'Pause').click();
  await playOn(page, 'Start again');
}

test.describe('names', () => {
  const WAYS_OUT = {
    'Play again': (page: Page) => button(page, 'Play again').click(),
    Back: (page: Page) => page.goBack(),
    'a reload': async (page: Page) => {
      await expect.poll(() => storedEntries(page, 'run/')).toMatchObject([{ name: 'Ana' }]);
      await page.reload();
    },
  };

  for (const [way, leave] of Object.entries(WAYS_OUT)) {
    test(`a name typed without OK is kept after ${way}`, async ({ page }) => {
      await openSave(page, runScoring(100));
      await page.getByLabel('Your name').pressSequentially('Ana');
      await leave(page);
      await goTo(page, '#/lumbricina/scores');
      await expectScores(page, LOCAL, [['Ana', '100']]);
    });
  }

  test('A2: the last name is offered, and an empty field is still Alguien', async ({ page }) => {
    await finishAs(page, 'Ana', runScoring(300));
    await openSave(page, runScoring(200));
    await expect(button(page, 'I’m Ana')).toBeVisible();
    await button(page, 'OK').click();
    await page.getByRole('table').waitFor();
    await openSave(page, runScoring(100));
    await button(page, 'I’m Ana').waitFor();
    await expectAccessible(page);
    await button(page, 'I’m Ana').click();
    await expectScores(page, 'High scores', [
      ['Ana', '300'],
      ['Alguien', '200'],
      ['Ana', '100'],
    ]);
  });

  test('a row is renamed on the result and in its table', async ({ page }) => {
    await finishAs(page, 'Anna', runScoring(100));
    await button(page, 'Change name: Anna').click();
    await enterName(page, 'Ana');
    await goTo(page, '#/lumbricina/scores');
    await button(page, 'Change name: Ana').click();
    await expectAccessible(page);
    await page.keyboard.type('Biel');
    await page.keyboard.press('Enter');
    await expectScores(page, LOCAL, [['Biel', '100']]);
  });
});

test.describe('a loss that is undone', () => {
  /** A calm pool lost without help, by popping the first group each time. */
  function calmLoss() {
    for (let seed = 0; ; seed++) {
      const run = start('burbujas', { mode: 'calm', seed });
      while (run.observe().status === 'playing') {
        run.act(run.legalActions()[0]!);
        run.advance(100);
      }
      if (run.observe().status === 'lost') return run.toReplay();
    }
  }

  test('Z undoes it, though a name is asked for', async ({ page }) => {
    await openSave(page, calmLoss());
    await page.getByLabel('Your name').waitFor();
    await page.keyboard.press('KeyZ');
    await expectPhase(page, 'running');
  });

  test('and redone is one game, with its name and its rank', async ({ page }) => {
    const lost = calmLoss();
    await finishAs(page, 'Ana', lost);
    await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
    await button(page, 'Redo').click();
    await outcome(page);
    await expectScores(page, 'High scores', [['Ana', lost.result!.score.toLocaleString('en')]]);
    await page.reload();
    await expect(page.getByRole('table', { name: 'High scores' })).toContainText('Ana');
    await goTo(page, '#/burbujas/history');
    await expect(historyRows(page)).toHaveCount(1);
  });

  test('leaves no row of its own in the history', async ({ page }) => {
    const board = rows('########', '#  $@  #', '#  .   #', '#      #', '########');
    await openGame(page, 'almacenero', { board });
    await perform(page, 'move left');
    for (let losses = 0; losses < 2; losses++) {
      await perform(page, 'move left');
      await (await outcome(page)).getByRole('button', { name: 'Undo' }).click();
    }
    await goTo(page, '#/almacenero/history');
    await expect(page.getByText('The games that you play will be here.')).toBeVisible();
    await page.goBack();
    await button(page, 'Continue').click();
    await perform(page, 'move left');
    await outcome(page);
    await goTo(page, '#/almacenero/history');
    await expect(historyRows(page)).toHaveText([/Lost.*Own board/]);
  });
});

test.describe('imported levels', () => {
  const ROOM = rows('########', '#      #', '#@$ .  #', '#      #', '########');
  const HALL = rows('#######', '#     #', '#@$ . #', '#######');

  test.beforeEach(({ page }) => page.clock.resume());

  async function addCollection(page: Page, title: string) {
    await goTo(page, '#/almacenero/collections');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Open a file').click();
    const text = `${ROOM}\nTitle: ${title} room\n\n${HALL}\nTitle: ${title} hall\n`;
    const file = { name: `${title}.sok`, mimeType: 'text/plain', buffer: Buffer.from(text) };
    await (await chooser).setFiles(file);
    await button(page, new RegExp(`^${title}.*solved`)).waitFor();
  }

  async function openLevel(page: Page, title: string, number: number) {
    await goTo(page, '#/almacenero/collections');
    await button(page, new RegExp(`^${title}.*solved`)).click();
    await page
      .locator('.levels')
      .getByRole('link')
      .nth(number - 1)
      .click();
    await button(page, 'Play').click();
    await expectPhase(page, /running|paused/);
  }

  test('one left half done is found again after another', async ({ page }) => {
    await addCollection(page, 'Attic');
    await openLevel(page, 'Attic', 1);
    await perform(page, 'move up; move right; move right; move right');
    await openLevel(page, 'Attic', 2);
    await perform(page, 'move up; wait 30');
    await openLevel(page, 'Attic', 1);
    await expect(figure(page, 'Steps')).toHaveText('4');
  });

  test('play and the history name the level and its collection', async ({ page }) => {
    await addCollection(page, 'Attic');
    await openLevel(page, 'Attic', 2);
    await expect(page.getByText('Level 2 · Attic hall · Attic')).toBeVisible();
    await perform(page, 'move right; move right');
    await outcome(page);
    await goTo(page, '#/almacenero/history');
    await expect(historyRows(page)).toContainText(['Level 2 · Attic hall · Attic']);
  });

  test('the same board in another collection is another game', async ({ page }) => {
    await addCollection(page, 'Attic');
    await addCollection(page, 'Barn');
    await openLevel(page, 'Attic', 1);
    await perform(page, 'move up; wait 30');
    await openLevel(page, 'Barn', 1);
    await expect(figure(page, 'Steps')).toHaveText('0');
  });
});

test.describe('after midnight', () => {
  test('the daily screen turns to the new day', async ({ page }) => {
    await goTo(page, '#/lumbricina/daily');
    await heading(page, 'June 14, 2025').waitFor();
    await page.clock.fastForward('13:00:00');
    await expect(heading(page, 'June 15, 2025')).toBeVisible();
  });

  test('Play starts the new day’s game, though no timer has run', async ({ page }) => {
    await goTo(page, '#/lumbricina/daily');
    await heading(page, 'June 14, 2025').waitFor();
    await page.clock.setSystemTime(`${TOMORROW}T09:00:00Z`);
    await playOn(page, 'Play');
    expect(await paramOf(page, 'daily')).toBe(TOMORROW);
  });

  test('a result leads to the new day’s game', async ({ page }) => {
    await finishAs(page, 'Ana', dailyRun(TODAY));
    await page.clock.fastForward('13:00:00');
    await playOn(page, 'Play today’s challenge');
    expect(await paramOf(page, 'daily')).toBe(TOMORROW);
  });
});

test.describe('seeds', () => {
  async function seedsOfRetry(page: Page, address: string) {
    await goTo(page, address);
    await playOn(page, 'Play');
    const first = await paramOf(page, 'seed');
    await page.reload();
    await boardIsReady(page);
    await startAgain(page);
    return new Set([first, await paramOf(page, 'seed')]);
  }

  async function isAssisted(page: Page, game: GameId) {
    await perform(page, 'open 4 4; wait 30');
    return (await savedRun(page, game)).observe().assisted;
  }

  test('starting again keeps a typed seed, in every game that deals', async ({ page }) => {
    for (const { id } of GAMES.filter((game) => game.id !== 'almacenero')) {
      await openGame(page, id, { seed: 7 });
      await startAgain(page);
      expect(await paramOf(page, 'seed'), id).toBe('7');
    }
  });

  test('starting again keeps a calm pool, and deals any other drawn seed anew', async ({
    page,
  }) => {
    expect((await seedsOfRetry(page, '#/burbujas?mode=calm')).size).toBe(1);
    expect((await seedsOfRetry(page, '#/zapador')).size).toBe(2);
  });

  test('starting again keeps the seed of a shared level', async ({ page }) => {
    await goTo(page, sample('level-link-1.txt'));
    await playOn(page, 'Play');
    await startAgain(page);
    expect(await paramOf(page, 'seed')).toBe('7');
  });

  test('playing a level again keeps its seed', async ({ page }) => {
    const { options, script } = listed('block-puzzle').loss;
    await openGame(page, 'block-puzzle', { ...options, seed: 7 });
    await perform(page, script);
    await outcome(page);
    await playOn(page, 'Play again');
    expect(await paramOf(page, 'seed')).toBe('7');
  });

  for (const way of ['Take over', 'Play this seed']) {
    test(`“${way}” in a replay gives its seed, and starting again keeps it`, async ({ page }) => {
      const replay = runScoring(100);
      await finishAs(page, 'Ana', replay);
      await goTo(page, '#/lumbricina/scores');
      await button(page, 'Watch 1').first().click();
      await page.locator('.surface[data-view]').waitFor();
      await playOn(page, way);
      await startAgain(page);
      await perform(page, 'move up; wait 210');
      const run = await savedRun(page, 'lumbricina');
      expect(run.toReplay().options).toEqual(replay.options);
      expect(run.observe()).toMatchObject({ ranked: true, assisted: false });
    });
  }

  test('mines that have been seen are played again as practice', async ({ page }) => {
    await openGame(page, 'zapador', { seed: 7 });
    expect(await isAssisted(page, 'zapador')).toBe(false);
    await startAgain(page);
    expect(await isAssisted(page, 'zapador')).toBe(true);
  });
});

test.describe('Back', () => {
  /** Plays a step of one game, and leaves for the start screen. */
  async function leaveAGame(page: Page) {
    await goTo(page, '#/almacenero');
    await playOn(page, 'Play');
    await perform(page, listed('almacenero').opening);
    const steps = await figure(page, 'Steps').innerText();
    await button(page, 'Pause').click();
    await button(page, 'Back to start').click();
    return steps;
  }

  async function goBackTwice(page: Page) {
    await page.goBack();
    await button(page, 'Instructions').waitFor();
    await page.goBack();
  }

  test('after a new game finds the earlier one as it was left', async ({ page }) => {
    const steps = await leaveAGame(page);
    expect(steps).not.toBe('0');
    await playOn(page, 'New game');
    await perform(page, 'move right; move down; move left; wait 30');
    await goBackTwice(page);
    await expectPhase(page, 'paused');
    await expect(figure(page, 'Steps')).toHaveText(steps);
  });

  test('to a game that has since ended shows its result, and enters nothing', async ({ page }) => {
    await openGame(page, 'almacenero', listed('almacenero').clear.options);
    await perform(page, 'move right');
    await goTo(page, '#/almacenero');
    await button(page, 'Continue').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Continue' }).click();
    await perform(page, 'move right');
    await outcome(page);
    await goBackTwice(page);
    await expect(heading(page, 'You won!')).toBeVisible();
    expect(await recordedRuns(page)).toHaveLength(1);
  });
});

test.describe('the shared table', () => {
  test.use(OWN_SERVER);

  test('the history gives a rank as the one that it was', async ({ page }) => {
    await finishAs(page, 'Ana', runScoring(100));
    await button(page, 'Send to the shared table').click();
    await page.getByText(/^Number \d+ in the shared table/).waitFor();
    await goTo(page, '#/lumbricina/history');
    await expect(historyRows(page)).toContainText([/Entered the shared table at number \d+/]);
  });

  test('says that the server is down, and tries again', async ({ page, faults }) => {
    await page.route('**/api/v1/scores/**', (route) => route.abort(), { times: 1 });
    await goTo(page, '#/gloton/scores');
    const shared = page.locator('section', { has: heading(page, 'Shared') });
    await expect(shared).toContainText('The server cannot be reached just now.');
    expect(faults.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
    await button(page, 'Try again').click();
    await expect(shared).toContainText('No scores yet.');
  });

  test('is not spoken of on a static host', async ({ page, staticHost }) => {
    await page.goto(`${staticHost.url}#/gloton/scores`);
    await heading(page, LOCAL).waitFor();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([LOCAL, 'Practice']);
  });
});

test.describe('where writes to the tab’s history are limited, as in WebKit', () => {
  function limitWrites(most: number) {
    let times: number[] = [];
    for (const name of ['pushState', 'replaceState'] as const) {
      const write = history[name].bind(history);
      history[name] = (...given) => {
        times = times.filter((time) => time > Date.now() - 10_000);
        if (times.length >= most) throw new DOMException('Too many', 'SecurityError');
        times.push(Date.now());
        write(...given);
      };
    }
  }

  async function chooseLevels(page: Page, count: number) {
    await goTo(page, '#/lumbricina');
    await page.getByRole('radio').first().waitFor({ state: 'attached' });
    await page.getByRole('radio').evaluateAll(async (radios: HTMLElement[], presses) => {
      for (let press = 1; press <= presses; press++) {
        const levels = radios.filter((radio) =>
          radio.closest('fieldset')!.innerText.startsWith('Level'),
        );
        levels[press === presses ? 2 : press % 2]!.click();
        await Promise.resolve();
      }
    }, count);
  }

  test('the last of 150 choices reaches the address', async ({ page }) => {
    await page.addInitScript(limitWrites, 100);
    await chooseLevels(page, 150);
    await passTicks(page, 30);
    expect(await paramOf(page, 'level')).toBe('3');
  });

  test('a game opens though its write is refused, and gets its address later', async ({ page }) => {
    await page.addInitScript(limitWrites, 5);
    await chooseLevels(page, 5);
    await playOn(page, 'Play');
    await button(page, 'Pause').click();
    await expectPhase(page, 'paused');
    await page.clock.fastForward(11_000);
    await expect(page).toHaveURL(/lumbricina\/paused\?.*seed=\d+/);
    await page.goBack();
    await expect(page).toHaveURL(/lumbricina\?.*level=3/);
  });
});

import { expect, test } from 'vitest';
import '../sharing/testing.ts';
import { formatAction } from '../../engine/contract/actions.ts';
import type { Options } from '../../engine/contract/game.ts';
import { findGame } from '../../games/index.ts';
import { language, LANGUAGES } from '../../stage/words.ts';
import { BotGame, isTimed, type PlayerMaker } from '../../tournament/play.ts';
import { sandboxed } from '../../tournament/sandbox/sandbox.ts';
import { playOurs, recordBot, type Result } from '../sandbox/trials.ts';
import { PARTS_WITH_BOTS } from '../storage/bots.ts';
import { starterOf } from './starters.ts';

const IDS = PARTS_WITH_BOTS.map(({ id }) => id);
const SEEDS = [1, 2];

function setupOf(part: string) {
  const options = (part.endsWith('-party') ? { mode: 'party', wins: 1 } : {}) as Options;
  return { game: findGame(part.replace(/-party$/, '')), options };
}

test('there are eleven, and each language has its own comments on the same code', () => {
  expect(IDS).toHaveLength(11);
  for (const id of IDS) {
    const sources = LANGUAGES.map((tag) => ((language.value = tag), starterOf(id)));
    expect(new Set(sources).size).toBe(3);
    expect(new Set(sources.map((source) => source.replace(/^ *\/\/.*\n/gm, ''))).size).toBe(1);
    expect(sources).not.toContain(starterOf('another-game'));
  }
});

test.each(IDS)('the starter of %s gives only legal actions', async (id) => {
  const { game, options } = setupOf(id);
  const given: { action: string; legal: string[] }[] = [];
  const watched: PlayerMaker = async (seating) => {
    const player = await sandboxed(starterOf(id))(seating);
    return {
      decide(observation, legalActions) {
        const answer = player.decide(observation, legalActions);
        const action = isTimed(answer) ? answer.action : answer;
        const legal = legalActions.map(formatAction);
        if (action) given.push({ action: formatAction(action as never), legal });
        return answer;
      },
    };
  };
  const table = { game, options: { ...options, seed: 1 }, pace: { maxTicks: 1000 } };
  const played = await (await BotGame.start({ ...table, players: [watched] })).finish();
  expect([played.failure, played.warnings]).toEqual([undefined, []]);
  expect(given.length).toBeGreaterThan(0);
  for (const { action, legal } of given) expect(legal).toContain(action);
});

test.each(IDS)('the starter of %s does worse than our good bot', async (id) => {
  const { game, options } = setupOf(id);
  // Bombardero's party gives no points, so a win counts too.
  const worth = ({ score, won }: Result) => score + Number(won);
  let lead = 0;
  for (const seed of SEEDS) {
    const starter = await recordBot(game, { ...options, seed }, starterOf(id));
    expect(starter.failure).toBeUndefined();
    lead += worth(await playOurs(game, { ...options, seed }, 'good')) - worth(starter);
  }
  expect(lead).toBeGreaterThan(0);
});

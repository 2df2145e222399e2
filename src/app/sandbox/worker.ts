import { type Move, readAction } from '../../engine/contract/actions.ts';
import type {
  LegalAction,
  Observation,
  Options,
  Skill,
  WorkMeter,
} from '../../engine/contract/game.ts';
import { parseTypedAction } from '../../engine/run/script.ts';
import { serve } from '../../stage/worker/serve.ts';
import { CheckedEpisode } from '../../tournament/episode.ts';
import { BotError, type Trouble } from '../../tournament/failure.ts';
import { type Player, readAnswer } from '../../tournament/play.ts';
import { sandboxed } from '../../tournament/sandbox/sandbox.ts';
import { loadGame } from '../worker/games.ts';
import { playOurs, recordBot, type Recording, type Result } from './trials.ts';

interface Trial {
  readonly game: string;
  readonly options: Options;
}

/** One decision in a match that the page is playing. */
interface Question extends Trial {
  readonly source: string;
  readonly seat: number;
  readonly observation: Observation;
  readonly legalActions: LegalAction[];
}

export type Answer = { action?: Move; wait: number } | { trouble: Trouble };

/** A worker that plays a seat does nothing else. Its episode only checks the answers' form. */
let seated: { player: Player; episode: CheckedEpisode } | undefined;

async function sit({ game, options, source, seat }: Question): Promise<NonNullable<typeof seated>> {
  const episode = new CheckedEpisode(await loadGame(game, options), options, { maxTicks: 0 });
  const { seed } = episode.run.setup;
  return { episode, player: await sandboxed(source)({ seed, seat, print: () => false }) };
}

/** Pupils' code runs here, where the page can end it. */
export const JOBS = {
  async record(input: Trial & { source: string }, meter: WorkMeter): Promise<Recording> {
    const game = await loadGame(input.game, input.options);
    return recordBot(game, input.options, input.source, (share) => meter.report(share));
  },

  async playOurs({ game, options, skill }: Trial & { skill: Skill }): Promise<Result> {
    return playOurs(await loadGame(game, options), options, skill);
  },

  async decide(question: Question): Promise<Answer> {
    try {
      const { player, episode } = (seated ??= await sit(question));
      const answer = await player.decide(question.observation, question.legalActions);
      const { action, wait } = readAnswer(episode, question.seat, answer);
      const { moves } = episode.run.ruleset;
      const move =
        typeof action === 'string' ? parseTypedAction(moves, action) : readAction(moves, action);
      // Only play: a test control could win the match at a stroke.
      return { action: move && Object.hasOwn(moves, move.type) ? move : undefined, wait };
    } catch (error) {
      if (error instanceof BotError) return { trouble: error.trouble };
      throw error;
    }
  },
};

serve(JOBS);

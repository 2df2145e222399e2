import * as v from 'valibot';
import { PARTS } from '../shell/parts.ts';
import { DRAFT, localKeys, readText, removeLocal, unwrap, wrap, writeText } from './local.ts';
import { randomSeed } from './saves.ts';

// A bot is kept as a draft, under `draft.<part>-bot.<time>-<random>`. So it is written at once, even
// as a tab closes, and an import sets it beside any other of the same key.

export const LONGEST_BOT_NAME = 30;

export const BotSchema = v.object({
  kind: v.literal('recuadro-bot'),
  format: v.literal(1),
  /** The id of a solo game, or of a party. */
  game: v.string(),
  name: v.pipe(v.string(), v.maxLength(LONGEST_BOT_NAME)),
  source: v.string(),
});

export type OwnBot = v.InferOutput<typeof BotSchema>;

export interface KeptBot {
  readonly id: string;
  readonly bot: OwnBot;
}

const prefixOf = (part: string): string => `${DRAFT}${part}-bot.`;

/** The solo games and the parties: no adventure, and no build with planted faults. */
export const PARTS_WITH_BOTS = PARTS.filter(({ mode }) => mode !== 'adventure');

export function takesBots(part: string): boolean {
  return PARTS_WITH_BOTS.some(({ id }) => id === part);
}

export function newBot(game: string, name: string, source: string): OwnBot {
  return { kind: 'recuadro-bot', format: 1, game, name, source };
}

/** One that is damaged, or from a newer Recuadro, is passed over and stays stored. */
export function findBot(part: string, id: string): OwnBot | undefined {
  try {
    return v.parse(BotSchema, unwrap(readText(prefixOf(part) + id) ?? ''));
  } catch {
    return undefined;
  }
}

/** Oldest first. */
export function keptBots(part: string): KeptBot[] {
  return localKeys()
    .filter((key) => key.startsWith(prefixOf(part)))
    .sort()
    .flatMap((key) => {
      const id = key.slice(prefixOf(part).length);
      const bot = findBot(part, id);
      return bot ? [{ id, bot }] : [];
    });
}

export function isSameBot(one: OwnBot | undefined, other: OwnBot): boolean {
  return one?.name === other.name && one.source === other.source;
}

/** It replaces `origin`, which it was made from, unless another tab has changed that since. */
export function keepBot(bot: OwnBot, origin?: KeptBot): KeptBot {
  const replaces = origin && isSameBot(findBot(bot.game, origin.id), origin.bot);
  const id = replaces ? origin.id : `${Date.now()}-${randomSeed()}`;
  writeText(prefixOf(bot.game) + id, wrap(bot));
  return { id, bot };
}

export function removeBot({ id, bot }: KeptBot): void {
  removeLocal(prefixOf(bot.game) + id);
}

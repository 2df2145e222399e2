import { signal } from '@preact/signals';
import { notify } from '../shell/notices.tsx';
import {
  isSameBot,
  keepBot,
  type KeptBot,
  keptBots,
  newBot,
  type OwnBot,
} from '../storage/bots.ts';
import { botInLink } from './sharing.ts';
import { starterOf } from './starters.ts';
import { botWords } from './words.ts';

/** The bot in the editor. A starter or a link's bot is stored only once it is changed, or kept. */
export class OpenBot {
  readonly bot;
  readonly kept;
  readonly isFromLink: boolean;

  /** Opens the address's link, a new bot, or its kept one; else the newest. */
  constructor(part: string, params: URLSearchParams) {
    const all = keptBots(part);
    const shared = params.has('data') ? botInLink(part, params) : undefined;
    const asked = all.find(({ id }) => id === params.get('bot')) ?? all.at(-1);
    const own = params.has('new') ? undefined : asked;
    const kept = shared ? all.find(({ bot }) => isSameBot(bot, shared)) : own;
    this.isFromLink = shared !== undefined;
    this.kept = signal(kept);
    this.bot = signal(kept?.bot ?? shared ?? newBot(part, freeName(all), starterOf(part)));
  }

  /** Stores it at once, with the change. */
  keep(change: Partial<Pick<OwnBot, 'name' | 'source'>> = {}): KeptBot {
    const before = this.kept.peek();
    const kept = keepBot({ ...this.bot.peek(), ...change }, before);
    if (before && before.id !== kept.id) notify(botWords().keptAsCopy);
    this.bot.value = kept.bot;
    this.kept.value = kept;
    return kept;
  }
}

function freeName(all: readonly KeptBot[]): string {
  const taken = new Set(all.map(({ bot }) => bot.name));
  let number = 1;
  while (taken.has(botWords().newName(number))) number++;
  return botWords().newName(number);
}

import { expect, test } from 'vitest';
import { paramsOf, refusalOf, sample } from '../sharing/testing.ts';
import { newBot } from '../storage/bots.ts';
import { botAddress, botInLink } from './sharing.ts';

const BOT = newBot('lumbricina', 'Cuc <b>Ñ</b>', "export default () => 'move up';\n");

test('a bot’s link of format 1 opens', () => {
  expect(botInLink('lumbricina', paramsOf(sample('bot-link-1.txt')))).toEqual(BOT);
});

test('a link that is cut, of another game or newer is refused by name', () => {
  const open = (address: string, part = 'lumbricina') =>
    refusalOf(() => botInLink(part, paramsOf(address)));
  expect(open(botAddress(BOT))).toBeUndefined();
  expect(open(botAddress(BOT).slice(0, -5))).toBe('link-cut-short');
  expect(open(botAddress(BOT), 'lumbricina-party')).toBe('link-altered');
  expect(open(botAddress({ ...BOT, source: 7 } as never))).toBe('link-altered');
  expect(open(botAddress({ ...BOT, format: 2 } as never))).toBe('newer-version');
});

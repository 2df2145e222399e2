import * as v from 'valibot';
import { decode } from '../../engine/decode.ts';
import { RecuadroError } from '../../engine/errors.ts';
import { pickFile, readFile, saveFile } from '../../stage/ui/files.ts';
import { readData } from '../sharing/links.ts';
import { altered, pack } from '../sharing/packing.ts';
import { addressOf } from '../shell/routes.ts';
import { BotSchema, LONGEST_BOT_NAME, newBot, type OwnBot } from '../storage/bots.ts';

const MAX_BOT_BYTES = 256 * 1024;
const NewerSchema = v.object({ format: v.pipe(v.number(), v.gtValue(1)) });

export function botAddress(bot: OwnBot): string {
  return addressOf(bot.game, 'bot', { data: pack(JSON.stringify(bot)) });
}

export function botInLink(part: string, params: URLSearchParams): OwnBot {
  return readData(params, (value) => {
    if (v.is(NewerSchema, value)) throw new RecuadroError('newer-version', 'A newer bot');
    const { success, output } = v.safeParse(BotSchema, value);
    if (!success || output.game !== part) throw altered();
    return output;
  });
}

/** The file is the code and nothing else, so that the commands run it as it is. */
export function saveBot({ name, game, source }: OwnBot): void {
  saveFile(`${name.trim() || game}.js`, source, 'text/javascript');
}

export async function pickBot(part: string): Promise<OwnBot | undefined> {
  const file = await pickFile();
  if (!file) return undefined;
  const source = decode(await readFile(file, MAX_BOT_BYTES));
  if (source.includes('\0')) throw new RecuadroError('invalid-file', 'The file is not text');
  return newBot(part, file.name.replace(/\.[^.]*$/, '').slice(0, LONGEST_BOT_NAME), source);
}

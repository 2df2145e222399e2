import { Download, Film, FolderOpen, Link, Plus, Swords, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEATS } from '../../engine/party/match.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Dialog } from '../../stage/ui/dialog.tsx';
import { Select } from '../../stage/ui/fields.tsx';
import { changeLineup, isHuman, lineup, playerFor } from '../party/players.ts';
import { saveReplay } from '../sharing/files.ts';
import { useSharing } from '../sharing/share-link.tsx';
import { toolWords } from '../sharing/words.ts';
import { attempt } from '../shell/notices.tsx';
import { addressOf, go } from '../shell/routes.ts';
import {
  keepBot,
  keptBots,
  LONGEST_BOT_NAME,
  PARTS_WITH_BOTS,
  removeBot,
} from '../storage/bots.ts';
import { isParty } from './bench.ts';
import type { OpenBot } from './open-bot.ts';
import { botAddress, pickBot, saveBot } from './sharing.ts';
import type { Stepper } from './stepper.ts';
import { botWords } from './words.ts';

interface Props {
  readonly open: OpenBot;
}

/** Which game, which bot, and its name. */
export function BotFields({ open }: Props): JSX.Element {
  const own = botWords();
  const { game, name } = open.bot.value;
  const keptId = open.kept.value?.id;
  const games = PARTS_WITH_BOTS.map((part) => ({
    value: part.id,
    label: part.mode ? own.party(part.name) : part.name,
  }));
  const bots = keptBots(game).map(({ id, bot }) => ({ value: id, label: bot.name || own.unnamed }));
  return (
    <>
      <div class="row which">
        <Select
          label={own.game}
          value={game}
          choices={games}
          onChange={(part) => go(addressOf(part, 'bot'))}
        />
        {bots.some(({ value }) => value !== keptId) && (
          <Select
            label={own.yourBots}
            value={keptId ?? ''}
            choices={keptId ? bots : [{ value: '', label: '…' }, ...bots]}
            onChange={(bot) => go(addressOf(game, 'bot', { bot }))}
          />
        )}
        <label class="field">
          <span>{own.name}</span>
          <input
            type="text"
            autocomplete="off"
            maxLength={LONGEST_BOT_NAME}
            value={name}
            onInput={({ currentTarget }) => open.keep({ name: currentTarget.value })}
          />
        </label>
      </div>
      {open.isFromLink && !keptId && (
        <div class="from-link">
          <p>{own.fromLink}</p>
          <Button label={own.keep} onClick={() => open.keep()} />
        </div>
      )}
    </>
  );
}

export function BotTools({ open, stepper }: Props & { readonly stepper: Stepper }): JSX.Element {
  const own = botWords();
  const { share, dialog } = useSharing();
  const [isRemoving, setRemoving] = useState(false);
  const { game, name } = open.bot.value;
  const kept = open.kept.value;

  async function openFile(): Promise<void> {
    const bot = await pickBot(game);
    if (bot) go(addressOf(game, 'bot', { bot: keepBot(bot).id }));
  }

  /** It takes the place of any bot. People keep their seats. */
  function seat(): void {
    const people = lineup.peek().players.filter(isHuman);
    const players = [...people.slice(0, MAX_SEATS - 1), playerFor(open.keep().id)];
    changeLineup({ part: game, players });
    go(addressOf(game));
  }

  function remove(): void {
    removeBot(kept!);
    go(addressOf(game, 'bot'), 'replace');
  }

  const shareIt = (): void => share(own.share, botAddress(open.bot.peek()), own.shareAbout);
  return (
    <div class="row even bot-tools">
      {isParty(game) && <Button icon={Swords} label={own.playAgainst} onClick={seat} />}
      <Button icon={Link} label={own.share} onClick={attempt(shareIt)} />
      <Button icon={Download} label={own.save} onClick={() => saveBot(open.bot.peek())} />
      <Button icon={FolderOpen} label={toolWords().openFile} onClick={attempt(openFile)} />
      {stepper.recording.value && (
        <Button
          icon={Film}
          label={toolWords().saveReplay}
          onClick={() => saveReplay(stepper.played())}
        />
      )}
      <Button icon={Plus} label={own.new} onClick={() => go(addressOf(game, 'bot', { new: 1 }))} />
      {kept && <Button icon={Trash2} label={own.remove} onClick={() => setRemoving(true)} />}
      {dialog}
      {isRemoving && (
        <Dialog title={own.removeIt(name || own.unnamed)} onCancel={() => setRemoving(false)}>
          <div class="row">
            <Button label={own.cancel} autofocus onClick={() => setRemoving(false)} />
            <Button icon={Trash2} label={own.remove} onClick={remove} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

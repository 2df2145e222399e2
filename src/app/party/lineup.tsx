import { Bot, Gamepad2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cleanName, clipName } from '../../engine/names.ts';
import { MAX_SEATS } from '../../engine/party/match.ts';
import { padOf } from '../../stage/input/gamepad.ts';
import { nameOfKey } from '../../stage/input/key-names.ts';
import { pressesControl } from '../../stage/input/keyboard.ts';
import { dropSecondClick } from '../../stage/input/spill.ts';
import { colourOfSeat } from '../../stage/party/seats.ts';
import type { PartyView } from '../../stage/party/view.ts';
import { device } from '../../stage/preferences.ts';
import { sounds } from '../../stage/sound/sounds.ts';
import { Button } from '../../stage/ui/button.tsx';
import { Picture } from '../../stage/ui/picture.tsx';
import { lendGamepad } from '../devices/devices.ts';
import { menuKeys } from '../devices/menu-focus.ts';
import { partIdOfGame } from '../shell/parts.ts';
import { keptBots } from '../storage/bots.ts';
import type { Player } from '../storage/saves.ts';
import {
  A_BOT,
  changeLineup,
  type Input,
  isHuman,
  join,
  KEY_SETS,
  lineup,
  meaningOf,
  playerFor,
  seatWith,
  SKILLS,
  type Slot,
  SLOTS,
  touchSlots,
} from './players.ts';
import { seatStyle } from './scoreboard.tsx';
import { partyWords } from './words.ts';

/** True if it took a seat. The focus then goes to the button that starts, so one more press does. */
function takeSeat(input: Input): boolean {
  if (!join(input)) return false;
  sounds.reward(lineup.peek().players.length);
  document.querySelector<HTMLElement>('[data-starts] button')?.focus({ preventScroll: true });
  return true;
}

/** Space is the second player's bomb key, and must not start the match without him. Enter does. */
function isSpaceOnStart({ code, target }: KeyboardEvent): boolean {
  const isOnStart = (target as Element).matches('[data-starts] button');
  return code === 'Space' && isOnStart && lineup.peek().players.some(isHuman);
}

/** A press on any key set or gamepad that has no seat takes one. Once seated, it works the menu. */
function useJoiningByPress(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onKeyDown(event: KeyboardEvent): void {
      const meaning = meaningOf(event);
      const isInField = (event.target as Element).matches('input, select, dialog *');
      if (!meaning || isInField || event.repeat) return;
      if (pressesControl(event) && !isSpaceOnStart(event)) return;
      if (takeSeat(meaning.input)) event.preventDefault();
    }
    addEventListener('keydown', onKeyDown, { signal });
    lendGamepad(
      {
        press(intent, source) {
          const hasJoined =
            intent !== 'secondary' && takeSeat({ kind: 'pad', index: padOf(source) });
          if (!hasJoined) menuKeys.press(intent === 'pause' ? 'primary' : intent, source);
        },
        release() {},
      },
      signal,
    );
    return () => listening.abort();
  }, []);
}

/** Who plays, and the ways to join. */
export function Lineup({ view }: { readonly view: PartyView }): JSX.Element {
  const { players } = lineup.value;
  useJoiningByPress();
  const replace = (seat: number, ...others: Player[]): void =>
    changeLineup({ players: lineup.peek().players.toSpliced(seat, 1, ...others) });
  return (
    <>
      <ol class="seats" aria-label={partyWords().players} onClickCapture={dropSecondClick}>
        {SLOTS.map((seat) => (
          <li key={seat} style={seatStyle(seat)} data-free={seat >= players.length}>
            <Picture art={view.portrait(seat)} size={64} margin={12} />
            {players[seat] ? (
              <Seat
                view={view}
                seat={seat}
                player={players[seat]}
                onChange={(...others) => replace(seat, ...others)}
              />
            ) : (
              <p class="soft">{partyWords().free}</p>
            )}
          </li>
        ))}
      </ol>
      <p class="unseen" role="status">
        {partyWords().seated(players.length)}
      </p>
      {players.length < MAX_SEATS && <WaysToJoin view={view} players={players} />}
    </>
  );
}

interface SeatProps {
  readonly view: PartyView;
  readonly seat: number;
  readonly player: Player;
  /** With no player, the seat is given up. */
  readonly onChange: (...players: Player[]) => void;
}

function Seat({ view, seat, player, onChange }: SeatProps): JSX.Element {
  const own = partyWords();
  const { input, name } = player;
  const colour = colourOfSeat(seat);
  return (
    <>
      <Button kind="icon" icon={X} label={own.remove(name ?? colour)} onClick={() => onChange()} />
      {input.kind === 'bot' ? (
        <BotChoice view={view} label={own.strengthOf(colour)} input={input} onChange={onChange} />
      ) : (
        <input
          type="text"
          aria-label={own.nameOf(colour)}
          placeholder={colour}
          autocomplete="off"
          value={name ?? ''}
          onInput={({ currentTarget }) =>
            onChange({ input, name: clipName(currentTarget.value) || undefined })
          }
          onBlur={() =>
            name !== undefined &&
            onChange({ input, name: name.trim() ? cleanName(name) : undefined })
          }
          onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
        />
      )}
      <InputSign view={view} input={input} />
    </>
  );
}

interface BotChoiceProps extends Pick<SeatProps, 'view' | 'onChange'> {
  readonly label: string;
  readonly input: Input & { kind: 'bot' };
}

/** Ours at each strength, and those that were written here for this party. */
function BotChoice({ view, label, input, onChange }: BotChoiceProps): JSX.Element {
  const own = partyWords();
  const kept = keptBots(partIdOfGame(view.game));
  function choose(value: string): void {
    const skill = SKILLS.find((each) => each === value);
    onChange(skill ? { input: { kind: 'bot', skill } } : playerFor(value));
  }
  return (
    <select
      aria-label={label}
      value={kept.find(({ id }) => id === input.kept)?.id ?? input.skill}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {SKILLS.map((skill) => (
        <option key={skill} value={skill}>
          {own.skills[skill]}
        </option>
      ))}
      {kept.map(({ id, bot }) => (
        <option key={id} value={id}>
          {bot.name || own.bot}
        </option>
      ))}
    </select>
  );
}

function WaysToJoin({
  view,
  players,
}: {
  view: PartyView;
  players: readonly Player[];
}): JSX.Element {
  const own = partyWords();
  // A phone has no keys to show. Any that it does have still join.
  const keys = device.value === 'touch' ? [] : SLOTS;
  const ways: Input[] = [
    ...keys.map((index) => ({ kind: 'keys', index }) as const),
    ...touchSlots().map((index) => ({ kind: 'touch', index }) as const),
    A_BOT.input,
  ];
  return (
    <section class="ways-to-join">
      <h2 class="soft">{own.howToJoin[device.value === 'touch' ? 'touch' : 'keys']}</h2>
      <div>
        {ways
          .filter((input) => seatWith(players, input) < 0)
          .map((input) => (
            <button
              key={JSON.stringify(input)}
              type="button"
              class="button"
              onClick={() => takeSeat(input)}
            >
              <span class="unseen">{own.join}: </span>
              <InputSign view={view} input={input} />
            </button>
          ))}
      </div>
    </section>
  );
}

/** What a player uses, as a picture with its name. */
function InputSign({ view, input }: { view: PartyView; input: Input }): JSX.Element {
  const own = partyWords();
  if (input.kind === 'keys') return <KeyCaps view={view} slot={input.index} />;
  return (
    <span class="input-sign">
      {input.kind === 'bot' && <Bot aria-hidden />}
      {input.kind === 'pad' && <Gamepad2 aria-hidden />}
      {input.kind === 'touch' && (
        <i class="side" data-slot={input.index} data-of={touchSlots().length} />
      )}
      {input.kind === 'bot' ? own.bot : own.inputs[input.kind](input.index + 1)}
    </span>
  );
}

function KeyCaps({ view, slot }: { view: PartyView; slot: Slot }): JSX.Element {
  const keys = KEY_SETS[slot]!;
  const own = partyWords();
  const capOf = (code: string): string =>
    code.startsWith('Numpad') ? code.slice(-1) : nameOfKey(code);
  const button = view.button ? `, ${view.button.label()}: ${capOf(keys.primary)}` : '';
  return (
    <span class="key-caps" role="img" aria-label={own.keySets[slot] + button}>
      {(['up', 'left', 'down', 'right'] as const).map((dir) => (
        <kbd key={dir} class={dir}>
          {capOf(keys[dir])}
        </kbd>
      ))}
      {view.button && (
        <kbd class="primary">
          <Picture art={view.button.art} size={18} margin={0} />
          {capOf(keys.primary)}
        </kbd>
      )}
    </span>
  );
}

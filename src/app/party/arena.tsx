import type { ReadonlySignal } from '@preact/signals';
import { Menu, Pause } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Sight } from '../../engine/contract/game.ts';
import { asPartyView } from '../../stage/party/view.ts';
import type { Stage } from '../../stage/stage.ts';
import { Button } from '../../stage/ui/button.tsx';
import { openDialogs } from '../../stage/ui/dialog.tsx';
import { focusBoard, StageArea } from '../../stage/ui/stage-area.tsx';
import { Surroundings } from '../../stage/ui/surroundings.tsx';
import { playWords } from '../play/words.ts';
import { type NameOf, Scoreboard, Standings, verdictOf } from './scoreboard.tsx';
import type { SeatInput } from './seat-input.ts';
import { TouchZones } from './touch-zones.tsx';
import { partyWords } from './words.ts';
import './arena.css';

interface ArenaProps {
  readonly title: string;
  readonly phase: string;
  readonly stage: Stage;
  readonly input: SeatInput;
  readonly nameOf: NameOf;
  readonly onPause: () => void;
  /** Over a network: what can no longer change. The board's end of a round may be taken back. */
  readonly settled?: ReadonlySignal<Sight>;
  /** Beside the board. */
  readonly beside?: ComponentChildren;
  /** Over everything: banners and menus. */
  readonly children: ComponentChildren;
}

/** A match on screen: the scoreboard, the board, and each player's side of a touch screen. */
export function Arena(props: ArenaProps): JSX.Element {
  const { title, phase, stage, input, nameOf, onPause } = props;
  const isCovered = openDialogs.value.length > 0;
  useEffect(() => {
    if (!isCovered) focusBoard();
  }, [isCovered]);
  return (
    <main class="play match" data-phase={phase}>
      <Surroundings stage={stage} />
      <h1 class="unseen">{title}</h1>
      <header>
        <Button
          kind="icon"
          icon={props.settled ? Menu : Pause}
          label={props.settled ? partyWords().menu : playWords().pause}
          onClick={onPause}
        />
        <Scoreboard stage={stage} nameOf={nameOf} />
      </header>
      <div class="arena">
        <div class="board">
          <StageArea stage={stage} />
          <div
            class="unseen"
            data-board
            role="application"
            tabIndex={0}
            aria-label={playWords().board}
          />
          <RoundCard stage={stage} nameOf={nameOf} settled={props.settled} />
        </div>
        <TouchZones view={asPartyView(stage.view)} input={input} nameOf={nameOf} />
      </div>
      <div class="beside">{props.beside}</div>
      {props.children}
    </main>
  );
}

/** Between rounds. It comes after a moment, so that everyone has seen what ended this one. */
function RoundCard({
  stage,
  nameOf,
  settled,
}: Pick<ArenaProps, 'stage' | 'nameOf' | 'settled'>): JSX.Element {
  const shown = stage.loop.sight.value;
  const sight = settled?.value ?? shown;
  return (
    <div class="round-card" role="status">
      {sight.status === 'cleared' && shown.status === 'cleared' && (
        <div class="card">
          <strong>{verdictOf(sight, nameOf)}</strong>
          <Standings stage={stage} nameOf={nameOf} size={48} />
        </div>
      )}
    </div>
  );
}

import type { Direction } from '../../engine/board/grid.ts';
import type { PartyKit } from '../../engine/party/match.ts';
import type { Art } from '../drawing/art.ts';
import type { View } from '../view.ts';

/** A party's view. Its board only draws: the app turns each seat's presses into actions. */
export interface PartyView<K extends PartyKit = PartyKit> extends View<K> {
  /** A seat's character, for the lobby and the scoreboard. */
  portrait(seat: number): Art;
  /** Whether seats gather points, which the scoreboard then shows beside their wins. */
  readonly showsPoints: boolean;
  /** The action for a change of the held direction, as `Board.steer` is told of it; or none. */
  steer(dir: Direction | undefined, isPress: boolean): K['action'] | undefined;
  /** Each player's one button, in a game that has it. */
  readonly button?: { readonly action: K['action']; readonly art: Art; label(): string };
}

/** The app passes every view around as a plain one. The screens of a match know better. */
export function asPartyView(view: object): PartyView {
  if (!('portrait' in view)) throw new Error('This is not the view of a party');
  return view as PartyView;
}

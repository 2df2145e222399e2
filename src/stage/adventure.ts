import type { AdventureKit } from '../engine/contract/adventure.ts';
import type { Art } from './drawing/art.ts';
import type { View } from './view.ts';

interface Chapter {
  readonly name: string;
  /** Its new thing, in a sentence, and drawn. */
  readonly about: string;
  readonly art: Art;
}

/** An adventure's view. The map, the stars and the way on to the next level are the app's. */
export interface AdventureView<K extends AdventureKit = AdventureKit> extends View<K> {
  chapters(): readonly Chapter[];
  levelName(mode: K['mode'], level: number): string;
  /** What the level is about, in a sentence that is shown before it is played. */
  ideaOf(level: number): string;
  /** For a mark on one of its own stats: what it asks, such as "Use 14 pieces or fewer". */
  describeMark?(measure: string, mark: number): string;
}

/** The app passes every view around as a plain one. The screens of an adventure know better. */
export function asAdventureView(view: object): AdventureView {
  if (!('chapters' in view)) throw new Error('This is not the view of an adventure');
  return view as AdventureView;
}

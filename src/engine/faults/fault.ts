import type { Kit, Options } from '../contract/game.ts';

/** A fault that the rules know nothing of. The app plants it. */
type ScreenFault = 'score-frozen' | 'three-high-scores' | 'high-scores-not-kept';

interface Described {
  readonly id: string;
  /** The number of the rule that it breaks, such as `L6`. */
  readonly rule: string;
  /** How hard it is to find, from 1 to 3. */
  readonly difficulty: 1 | 2 | 3;
  /** As the title of the report that it deserves. It is for teachers: students never see it. */
  readonly title: Readonly<Record<'en' | 'es' | 'ca', string>>;
}

/** A short game at whose end a fault has just shown. */
export interface Witness<K extends Kit = Kit> {
  readonly options: Options<K>;
  readonly script: string;
}

interface FaultOfRules<K extends Kit = Kit> extends Described {
  /** What it changes, given the laws so far: a build's other faults may have changed them too. */
  laws(laws: K['laws']): Partial<K['laws']>;
  /** None for a fault of frequency, which no single moment shows. */
  readonly witness?: Witness<K>;
  /** It acts as a level begins, and stays in sight for as long as the level lasts. */
  readonly isLasting?: true;
  readonly screen?: undefined;
}

interface FaultOfScreen extends Described {
  readonly screen: ScreenFault;
  readonly laws?: undefined;
  readonly isLasting?: undefined;
  readonly witness?: undefined;
}

/**
 * A bug to plant. A build's code names faults by their places in the game's catalogue, so a
 * released one is never moved, removed or changed: new ones go at the end.
 */
export type Fault<K extends Kit = Kit> = FaultOfRules<K> | FaultOfScreen;

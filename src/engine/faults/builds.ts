import type { Builds, Game, Kit } from '../contract/game.ts';
import { type Ruleset, versionsOf } from '../contract/ruleset.ts';
import { invalidOption } from '../contract/schema.ts';
import { quote, RecuadroError } from '../errors.ts';
import { formatCode, parseCode, tidyCode } from './code.ts';
import type { Fault } from './fault.ts';

/** A game that takes the option `build`. */
export interface GameWithFaults<K extends Kit = Kit> extends Game<K> {
  readonly builds: Builds<K>;
}

export function withFaults<K extends Kit>(
  game: Game<K>,
  catalogue: readonly Fault<K>[],
): GameWithFaults<K> {
  function faultsIn(code: string): Fault<K>[] {
    const places = parseCode(game.id, code);
    if (!places) throw invalidOption('build', `the code of a build of ${game.id}`, code);
    if (places.every((place) => place < catalogue.length)) {
      return places.map((place) => catalogue[place]!);
    }
    const message = `The build ${quote(code)} has a fault that needs a newer Recuadro`;
    throw new RecuadroError('newer-version', message, { subject: 'build' });
  }

  const builds: Builds<K> = {
    catalogue,
    faultsIn,
    tidy: tidyCode,
    rulesetOf: (code) => plant(game, faultsIn(code)),
  };
  return { ...game, builds };
}

/** The game as one build has it, whatever options it is started with. A bad code throws. */
export async function loadBuild<K extends Kit>(
  game: Game<K>,
  code: string,
): Promise<GameWithFaults<K>> {
  const catalogue = await game.load.faults?.();
  const faulty = withFaults(game, catalogue?.faults ?? []);
  faulty.builds.faultsIn(code);
  return { ...faulty, build: tidyCode(code) };
}

/** Faults are planted in version 1 of the solo rules, whatever comes later. */
export function plant<K extends Kit>(game: Game<K>, faults: readonly Fault<K>[]): Ruleset<K> {
  const amend = (ruleset: Ruleset<K>, fault: Fault<K>): Ruleset<K> =>
    fault.screen ? ruleset : ruleset.amend(fault.laws(ruleset.laws));
  return faults.reduce(amend, versionsOf(game)[0]!);
}

export function codeOf<K extends Kit>(
  { id, builds }: GameWithFaults<K>,
  faults: readonly Fault<K>[],
  salt?: number,
): string {
  const places = faults.map((fault) => builds.catalogue.indexOf(fault));
  return formatCode(id, places, salt);
}

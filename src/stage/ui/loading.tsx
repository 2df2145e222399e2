import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

type Outcome<T> = { readonly value: T } | { readonly error: unknown };

/**
 * What a promise gives, or `undefined` until it has; asked again when `inputs` change. A failure
 * is thrown to the nearest error boundary.
 */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [outcome, setOutcome] = useState<Outcome<T>>();
  // An ordinary effect would wait for a frame first, at each of a screen's loads in turn.
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setOutcome({ value }),
      (error: unknown) => isWanted && setOutcome({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  if (outcome && 'error' in outcome) throw outcome.error;
  return outcome?.value;
}

/** A component whose code is fetched when it is first shown, and so costs play no bytes. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    useLoaded(async () => (Loaded ??= await load()), []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

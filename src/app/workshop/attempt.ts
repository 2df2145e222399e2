import { explain } from '../host.ts';
import { notify } from '../notices.tsx';

/** A button's work. What it refuses is said over the screen, which stays as it is. */
export function attempt(work: () => unknown): () => void {
  async function run(): Promise<void> {
    try {
      await work();
    } catch (error) {
      notify(await explain(error));
    }
  }
  return () => void run();
}

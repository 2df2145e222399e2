import type { GameLoop } from '../loop.ts';
import type { Ports } from '../ports.ts';
import { Session } from '../session.ts';

/** R1: a racer's session. It has one level and one try, and no pause, hint or slow speed. */
export class RaceSession<Result> extends Session<Result> {
  override readonly allowsHints = false;

  constructor(loop: GameLoop, ports: Ports<Result>) {
    // The server keeps the run, so the game's own save stays as it is.
    super(loop, { ...ports, speed: () => 1, save() {}, startAgain() {} });
  }

  override get goesOnByItself(): boolean {
    return false;
  }

  /** After a stall, time goes on from where the board was. The server's clock has not waited. */
  override pause(): void {
    if (this.phase.peek() === 'running') this.loop.start();
  }

  /** Only where that is a move of the game, which undo takes back. */
  override askToRestart(): void {
    if (this.takesInput) this.act({ type: 'restart' });
  }
}

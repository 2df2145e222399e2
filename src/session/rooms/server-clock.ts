const SAMPLES_KEPT = 8;
/** Two samples of one clock may differ by this much more than their round trips allow. */
const TOLERANCE_MS = 30;

interface Sample {
  readonly offset: number;
  readonly roundTrip: number;
}

/** Works out how far the server's clock is from ours. The quickest recent round trip tells best. */
export class ServerClock {
  #samples: Sample[] = [];
  #best: Sample | undefined;

  get offset(): number {
    return this.#best?.offset ?? 0;
  }

  note(sentAt: number, serverNow: number, receivedAt: number): void {
    const sample = {
      offset: serverNow - (sentAt + receivedAt) / 2,
      roundTrip: receivedAt - sentAt,
    };
    // A page's clock may stand still while its phone sleeps, and the old samples are then wrong.
    const kept = this.#samples.filter((each) => agree(each, sample));
    this.#samples = [sample, ...kept].slice(0, SAMPLES_KEPT);
    this.#best = this.#samples.reduce((best, each) =>
      each.roundTrip < best.roundTrip ? each : best,
    );
  }
}

function agree(one: Sample, other: Sample): boolean {
  const uncertainty = (one.roundTrip + other.roundTrip) / 2 + TOLERANCE_MS;
  return Math.abs(one.offset - other.offset) <= uncertainty;
}

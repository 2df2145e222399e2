import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  type CustomizeVariantOptions,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSEmscriptenModule,
  type QuickJSSyncVariant,
} from 'quickjs-emscripten-core';

// Browsers and Node both have it, but this layer compiles without the types of either.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { grow(pages: number): number };
};

const PAGE_BYTES = 65_536;
const MEMORY_BYTES = 64 * 1024 * 1024;
/** Small enough that QuickJS notices before the host's own stack, which varies, runs out. */
const STACK_BYTES = 160 * 1024;

/** Work is counted in QuickJS's own unit: 10,000 calls and turns of loops. */
const MOST_WORK = 2000;
const WORK_FOR_A_DECISION = 100;

/**
 * One QuickJS, with its allowance. Each has a WebAssembly instance of its own, so no game is marked
 * by those before it, and nothing needs freeing: it is all dropped together.
 */
export class Machine {
  readonly context: QuickJSContext;
  /** What ran out. It stays so, even if the bot catches the error. */
  spent: 'too-much-work' | 'out-of-memory' | undefined;
  #work = MOST_WORK;
  #isStopping = false;

  private constructor(context: QuickJSContext) {
    this.context = context;
  }

  static async start(): Promise<Machine> {
    const pages = MEMORY_BYTES / PAGE_BYTES;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const options = { wasmMemory } as CustomizeVariantOptions;
    // Its types describe the CommonJS build, whose default export lies one step further in.
    const base = variant as unknown as QuickJSSyncVariant;
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(base, options));
    const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
    const machine = new Machine(runtime.newContext());

    // QuickJS's own limit misjudges sizes in this build. The memory is whole from the start, so
    // asking for more means that it is full.
    wasmMemory.grow = (): never => {
      machine.spent ??= 'out-of-memory';
      throw new RangeError('The sandbox is full');
    };
    // The library's handler swallows exceptions, and `#poll` needs to throw through QuickJS.
    runtime.setInterruptHandler(() => false);
    const { callbacks } = (quickJs as unknown as { module: QuickJSEmscriptenModule }).module;
    callbacks.shouldInterrupt = () => machine.#poll();
    return machine;
  }

  /** What a decision leaves unused is kept for later ones, up to the first allowance. */
  allowDecision(): void {
    this.#work = Math.min(MOST_WORK, this.#work + WORK_FOR_A_DECISION);
  }

  /** Asks QuickJS to stop, which gives a line. A promise can swallow that, so next it is torn down. */
  #poll(): 0 | 1 {
    if (this.#isStopping) throw new Error('The bot did not stop');
    if (--this.#work < 0) this.spent ??= 'too-much-work';
    this.#isStopping = this.spent !== undefined;
    return this.#isStopping ? 1 : 0;
  }
}

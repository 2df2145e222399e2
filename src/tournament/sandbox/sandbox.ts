import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { createDice, seedFromText } from '../../engine/board/random.ts';
import type { LegalAction, Observation } from '../../engine/contract/game.ts';
import { BotError } from '../failure.ts';
import type { Player, PlayerMaker, Seating } from '../play.ts';
import { Machine } from './machine.ts';
import { PRELUDE } from './prelude.ts';

const FILE = 'bot.js';
const LONGEST_SUBJECT = 200;

/** What a browser or Node has and the sandbox lacks on purpose: more than a slip of the pen. */
const OUTSIDE = new Set(
  `fetch XMLHttpRequest WebSocket EventSource navigator location window self document indexedDB
  localStorage sessionStorage caches Worker importScripts postMessage process require Buffer Deno
  Date performance setTimeout setInterval setImmediate crypto WebAssembly`.split(/\s+/),
);

type Outcome = ReturnType<QuickJSContext['evalCode']>;

/** A pupil's module as a player. Each game loads it afresh, in a sandbox of its own. */
export function sandboxed(source: string): PlayerMaker {
  return async (seating) => new Sandbox(await Machine.start(), source, seating);
}

let prepared: Promise<Machine> | undefined;

/** Fetches and compiles QuickJS, so that a slow start is not taken for a bot that hangs. */
export async function prepareSandbox(): Promise<void> {
  await (prepared ??= Machine.start());
}

class Sandbox implements Player {
  readonly #machine: Machine;
  readonly #context: QuickJSContext;
  readonly #decide: QuickJSHandle;
  readonly #source: string;
  /** The module that the bot asked for, if any. */
  #imported: string | undefined;
  #isLoaded = false;

  constructor(machine: Machine, source: string, seating: Seating) {
    this.#machine = machine;
    this.#context = machine.context;
    this.#source = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
    this.#context.runtime.setModuleLoader((name) => {
      this.#imported = name;
      return { error: new Error(`Cannot import ${name}`) };
    });
    this.#decide = this.#guarded(() => this.#load(seating));
    this.#isLoaded = true;
  }

  decide(observation: Observation, legalActions: LegalAction[]): unknown {
    const context = this.#context;
    this.#machine.allowDecision();
    const text = this.#guarded(() =>
      context
        .newString(JSON.stringify([observation, legalActions]))
        .consume((question) => this.#call(this.#decide, question))
        .consume((answer) => context.getString(answer)),
    );
    try {
      return JSON.parse(text);
    } catch {
      throw new BotError('bad-answer', `${text.slice(0, 40)}…`);
    }
  }

  #load({ seed, seat, print }: Seating): QuickJSHandle {
    const context = this.#context;
    const printer = context.newFunction('print', (text) =>
      print(context.getString(text)) ? context.true : context.false,
    );
    const dice = [`bot ${seed}`, `Math.random ${seed} in seat ${seat}`].map(
      (text) => createDice(seedFromText(text)).random,
    );
    const numbers = [seat, ...dice].map((number) => context.newNumber(number));
    const prelude = this.#settled(context.evalCode(PRELUDE, 'prelude', { type: 'global' }));
    const adopt = this.#call(prelude, printer, ...numbers);
    const type = isCommonJs(this.#source) ? 'global' : 'module';
    const exported = this.#settled(context.evalCode(this.#source, FILE, { type }));
    const decide = this.#call(adopt, type === 'module' ? exported : context.undefined);
    if (context.typeof(decide) !== 'function') throw new BotError('no-function');
    return decide;
  }

  #call(callee: QuickJSHandle, ...values: QuickJSHandle[]): QuickJSHandle {
    return this.#settled(this.#context.callFunction(callee, this.#context.undefined, values));
  }

  /** The value, or that of the promise once the bot has nothing left to do. */
  #settled(outcome: Outcome): QuickJSHandle {
    const context = this.#context;
    if (outcome.error) throw this.#explain(outcome.error);
    while (context.runtime.hasPendingJob() && !this.#machine.spent) {
      const { error } = context.runtime.executePendingJobs(1);
      if (error) throw this.#explain(error);
    }
    const state = context.getPromiseState(outcome.value);
    if (state.type === 'rejected') throw this.#explain(state.error);
    if (this.#machine.spent) throw new BotError(this.#machine.spent);
    if (state.type === 'pending') throw new BotError('no-answer');
    if (!state.notAPromise) outcome.value.dispose();
    return state.value;
  }

  /** What goes wrong with the machine itself arrives as an exception of the host's. */
  #guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (error instanceof BotError) throw error;
      if (this.#machine.spent) throw new BotError(this.#machine.spent);
      if (/stack|recursion/i.test(String(error))) throw new BotError('too-deep');
      throw new BotError('crashed', String(error).slice(0, LONGEST_SUBJECT));
    }
  }

  #explain(error: QuickJSHandle): BotError {
    const thrown: unknown = this.#context.dump(error);
    const { name, message, stack } = Object(thrown) as Record<string, unknown>;
    const line = Number(/\bbot\.js:(\d+)/.exec(String(stack))?.[1]) || undefined;
    if (this.#machine.spent) return new BotError(this.#machine.spent, undefined, line);
    if (typeof message !== 'string') {
      return new BotError('crashed', String(JSON.stringify(thrown)).slice(0, LONGEST_SUBJECT));
    }
    if (this.#imported !== undefined && message.startsWith('Cannot import')) {
      const module = this.#imported.slice(0, LONGEST_SUBJECT);
      return new BotError('forbidden', module, line ?? importLine(this.#source, module));
    }
    if (message === 'stack overflow') return new BotError('too-deep', undefined, line);
    if (/^(out of memory|string too long)$/.test(message)) {
      return new BotError('out-of-memory', undefined, line);
    }
    const missing = /^'?(\w+)'? is not defined$/.exec(message)?.[1] ?? '';
    if (OUTSIDE.has(missing)) return new BotError('forbidden', missing, line);
    const code = name === 'SyntaxError' && !this.#isLoaded ? 'syntax-error' : 'crashed';
    return new BotError(code, `${String(name)}: ${message}`.slice(0, LONGEST_SUBJECT), line);
  }
}

function isCommonJs(source: string): boolean {
  return /\bmodule\.exports\b|\bexports\.default\b/.test(source) && !/^\s*export\b/m.test(source);
}

/** QuickJS gives no line for an import. It may have dropped the name's leading `./`. */
function importLine(source: string, module: string): number | undefined {
  const isImport = (line: string): boolean =>
    /\b(import|from)\b/.test(line) && /['"`]/.test(line) && line.includes(module);
  return source.split('\n').findIndex(isImport) + 1 || undefined;
}

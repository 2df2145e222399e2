/**
 * JavaScript that runs inside the sandbox before the bot. It gives the bot its globals, and us a
 * function that turns the bot's exports into one from JSON to JSON. Nothing here guards anything:
 * the sandbox simply has no way out but `print`. The dice are those of engine/board/random.ts, made
 * again inside because a call to the host is slow, and its work would not be counted.
 */
export const PRELUDE = `(print, seat, diceState, mathDiceState) => {
  const { parse, stringify } = JSON;

  const diceFrom = (state) => () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x100000000;
  };
  Math.random = diceFrom(mathDiceState);
  delete globalThis.Date;
  delete globalThis.performance;

  const listed = (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value);
  function show(value) {
    if (typeof value !== 'object' || value instanceof Error) return String(value);
    try {
      return stringify(value, listed);
    } catch {
      return String(value);
    }
  }
  let isHeard = true;
  function log(...values) {
    if (isHeard) isHeard = print(values.map(show).join(' ').slice(0, 2000));
  }
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log, dir: log };

  function copy(value, seen) {
    if (typeof value !== 'object' || value === null) return value;
    if (seen.has(value)) return seen.get(value);
    if (ArrayBuffer.isView(value)) return value.slice();
    const made = new ([Array, Map, Set].find((kind) => value instanceof kind) ?? Object)();
    seen.set(value, made);
    if (made instanceof Map) value.forEach((v, key) => made.set(copy(key, seen), copy(v, seen)));
    else if (made instanceof Set) value.forEach((each) => made.add(copy(each, seen)));
    else for (const key of Object.keys(value)) made[key] = copy(value[key], seen);
    return made;
  }
  globalThis.structuredClone = (value) => copy(value, new Map());

  const commonJs = { exports: {} };
  globalThis.module = commonJs;
  globalThis.exports = commonJs.exports;

  function written(answer) {
    if (typeof answer === 'function' || typeof answer === 'symbol') return '"(' + typeof answer + ')"';
    // JSON would drop an action that is undefined, and leave an answer that means nothing.
    const isTimed = typeof answer === 'object' && answer !== null && !('type' in answer)
      && ('action' in answer || 'ticks' in answer);
    const whole = isTimed ? { ...answer, action: answer.action ?? null } : answer ?? null;
    return stringify(whole).slice(0, 10000);
  }

  const kept = { memory: {}, random: diceFrom(diceState), seat };
  return (namespace) => {
    const exported = namespace?.default ?? commonJs.exports;
    const decide = exported?.default ?? exported;
    if (typeof decide !== 'function') return undefined;
    return (question) => {
      const asked = parse(question);
      const answer = decide(asked[0], asked[1], kept);
      return answer instanceof Promise ? answer.then(written) : written(answer);
    };
  };
}`;

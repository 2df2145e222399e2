export type Unpacked = { readonly text: string } | { readonly failure: 'malformed' | 'too-long' };

const DEEPEST_GROUP = 64;

/** Writes out `4#` and `2(#2-)`. It gives up before it builds anything longer than the limit. */
export function unpack(packed: string, limit: number): Unpacked {
  const groups: { before: string; times: number }[] = [];
  let text = '';
  let length = 0;
  let count: number | undefined;
  for (const [token] of packed.matchAll(/\d+|[()]|(?<=\d)[^\d()]|[^\d()]+/g)) {
    const times = count ?? 1;
    if (times === 0 || (token === ')' && count !== undefined)) return { failure: 'malformed' };
    count = /^\d/.test(token) ? Math.min(Number(token), limit + 1) : undefined;
    if (token === '(') {
      if (groups.push({ before: text, times }) > DEEPEST_GROUP) return { failure: 'malformed' };
      text = '';
    } else if (token === ')') {
      const group = groups.pop();
      if (!group) return { failure: 'malformed' };
      length += text.length * (group.times - 1);
      if (length > limit) return { failure: 'too-long' };
      text = group.before + text.repeat(group.times);
    } else if (count === undefined) {
      length += token.length * times;
      if (length > limit) return { failure: 'too-long' };
      text += token.repeat(times);
    }
  }
  return groups.length > 0 || count !== undefined ? { failure: 'malformed' } : { text };
}

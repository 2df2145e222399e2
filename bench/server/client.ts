import { Agent, request } from 'node:http';

const agent = new Agent({ keepAlive: true });

/** Makes a request, reads the answer to its end, and gives its status. */
export function send(url: string, body?: string | Buffer, headers = {}): Promise<number> {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    request(url, { agent, method, headers }, (response) => {
      response.resume().on('end', () => resolve(response.statusCode!));
    })
      .on('error', reject)
      .end(body);
  });
}

export async function expectStatus(expected: number, answer: Promise<number>): Promise<void> {
  const status = await answer;
  if (status !== expected) throw new Error(`The server answered ${status}, not ${expected}`);
}

/** Does a job so many times over so many connections. The median is in milliseconds. */
export async function repeat(
  times: number,
  connections: number,
  job: (index: number) => Promise<void>,
): Promise<{ perSecond: number; median: number }> {
  const took: number[] = [];
  let next = 0;
  async function keepAsking(): Promise<void> {
    while (next < times) took.push(await time(() => job(next++)));
  }
  const total = await time(() => Promise.all(Array.from({ length: connections }, keepAsking)));
  return { perSecond: (1000 * times) / total, median: took.toSorted((a, b) => a - b)[times >> 1]! };
}

export async function time(job: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await job();
  return performance.now() - began;
}

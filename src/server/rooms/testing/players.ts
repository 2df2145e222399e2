import { pick, randomBelow } from '../../../engine/board/random.ts';
import type { Move } from '../../../engine/contract/actions.ts';
import { PROTOCOL_VERSION } from '../../../protocol/limits.ts';
import type { Plan, ServerMessage } from '../../../protocol/messages.ts';
import type { Match } from '../match.ts';
import { type Device, Network, ROUGH } from './network.ts';

/** About five presses a second for each seat. */
const FRAMES_PER_PRESS = 12;
const LONGEST_MATCH_MS = 20 * 60_000;

export function matchPlan(game: string, options: object = {}): Plan {
  return { kind: 'match', game, options: { wins: 1, ...options }, skill: 'good' };
}

/** The host starts this plan, and every device has it on screen. */
export async function begin(network: Network, devices: readonly Device[], plan: Plan) {
  const { room } = devices[0]!;
  const last = room.contest.peek()?.id;
  room.setPlan(plan);
  room.start();
  await network.until(() => devices.every((each) => each.room.contest.peek()?.id !== last));
}

/** The server's own match in a device's room. */
export function trueMatch(network: Network, { room }: Device) {
  return network.hub.rooms.get(room.code.value)!.contest as Match;
}

/** From now on, the device's players press keys at random. */
export function mash(network: Network, device: Device) {
  device.onFrame = () => {
    const { match } = device;
    for (const seat of match?.ownSeats.peek() ?? []) {
      if (randomBelow(network.dice, FRAMES_PER_PRESS) > 0) continue;
      const legal = match!.loop.run.legalActions(seat);
      if (legal.length > 0) match!.press(pick(network.dice, legal) as Move);
    }
  };
}

/** A match of four seats on a rough network. One in four has a bot, and one two seats at a device. */
export async function playRoughMatch(game: string, seed: number) {
  const network = new Network(seed, ROUGH);
  const lineUps = [
    [['Ana'], ['Blai'], ['Carme'], ['Dani']],
    [['Ana'], ['Blai'], ['Carme']],
    [['Ana'], ['Blai'], ['Carme'], ['Dani']],
    [['Ana', 'Blai'], ['Carme'], ['Dani']],
  ];
  const devices = await network.gather(...lineUps[seed % lineUps.length]!);
  await begin(
    network,
    devices,
    matchPlan(game, { players: 4, wins: game === 'caputxeta' ? 1 : 2 }),
  );
  for (const device of devices) mash(network, device);
  await network.until(() => devices.every(({ match }) => match!.ending.peek()), LONGEST_MATCH_MS);
  const matches = devices.map(({ match }) => match!);
  const { run, ending } = trueMatch(network, devices[0]!);
  return {
    ending,
    run,
    /** The server's, and each page's settled run and the one on its screen. */
    hashes: [run, ...matches.flatMap((match) => [match.soFar(), match.loop.run])].map((each) =>
      each.hash(),
    ),
    recoveries: matches.reduce((sum, { recoveries }) => sum + recoveries, 0),
  };
}

/** A connection with no page behind it and no delay, which has said hello. */
export function connectBare(
  network: Network,
  { code = '111111', address = 'school', ...hello } = {},
) {
  const heard: ServerMessage[] = [];
  const transport = {
    send: (text: string) => void heard.push(JSON.parse(text)),
    close() {},
    unreadBytes: () => 0,
  };
  const link = network.hub.connect(transport, { code, address });
  const send = (message: object) => link.receive(JSON.stringify(message));
  send({ type: 'hello', version: PROTOCOL_VERSION, creates: false, names: ['Bare'], ...hello });
  return {
    link,
    heard,
    send,
    last: (type: string) => heard.findLast((each) => each.type === type),
  };
}

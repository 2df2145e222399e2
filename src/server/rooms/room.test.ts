import { expect, test } from 'vitest';
import { Device, Network } from './testing/network.ts';
import { begin, connectBare, matchPlan } from './testing/players.ts';

const MINUTE = 60_000;
const namesIn = ({ room }: Device) => room.members.value.map(({ names }) => names.join('+'));
const hostsAmong = (devices: Device[]) => devices.map(({ room }) => room.isHost.value);

test('a room has a code of six digits, and its names are cleaned but stay text', async () => {
  const network = new Network();
  const [ana, other] = await network.gather(['<b>Ana</b>'], [' \u202e ', 'a\nb']);
  expect(ana.room.code.value).toMatch(/^\d{6}$/);
  expect(namesIn(ana)).toEqual(['<b>Ana</b>', 'Alguien+a b']);
  for (const typed of ['B', 'Bl', 'Bla', 'Blai']) other.room.setNames([typed]);
  await network.pass(500);
  expect(namesIn(ana)).toEqual(['<b>Ana</b>', 'Blai']);
});

test('a new room whose code is taken gets another', async () => {
  const [first] = await new Network().gather(['Ana']);
  const network = new Network();
  connectBare(network, { creates: true, code: first.room.code.value });
  const [second] = await network.gather(['Ana']);
  expect([network.hub.rooms.size, namesIn(second)]).toEqual([2, ['Ana']]);
});

test('only the host plans, starts, stops and removes', async () => {
  const network = new Network();
  const [host, guest] = await network.gather(['Ana'], ['Blai']);
  const { room } = guest;
  const hostId = host.room.you.value;
  for (const ask of [
    () => room.setPlan(matchPlan('lumbricina')),
    () => room.start(),
    () => room.stop(),
    () => room.remove(hostId),
    () => room.setWatching(true, hostId),
  ]) {
    room.refusal.value = undefined;
    ask();
    await network.pass(300);
    expect(room.refusal.value?.code).toBe('not-host');
  }
});

test.each([
  [matchPlan('chess'), 'chess'],
  [matchPlan('zapador'), 'mode'],
  [matchPlan('lumbricina', { players: 5 }), 'players'],
  [matchPlan('lumbricina', { board: '...' }), 'board'],
  [{ kind: 'race', game: 'lumbricina', options: { mode: 'party' }, seconds: 60 }, 'mode'],
  [
    {
      kind: 'race',
      game: 'zapador',
      options: { mode: 'classic', width: 99, height: 99 },
      seconds: 60,
    },
    'board',
  ],
  [{ kind: 'race', game: 'gloton', options: { board: '.'.repeat(20_000) }, seconds: 60 }, 'board'],
])('a plan that cannot be played is refused, by its option (%#)', async (plan, subject) => {
  const network = new Network();
  const [{ room }] = await network.gather(['Ana']);
  room.setPlan(plan);
  await network.pass(300);
  expect(room.refusal.value).toMatchObject({ code: 'invalid-plan', subject });
  expect([room.plan.value, room.status.value]).toEqual([undefined, 'open']);
});

test('the host stops a match, and a rematch has another seed', async () => {
  const network = new Network();
  const devices = await network.gather(['Ana'], ['Blai']);
  const [host, guest] = devices;
  await begin(network, devices, matchPlan('lumbricina'));
  const first = guest.match;
  host.room.start();
  await network.pass(300);
  expect(host.room.refusal.value.code).toBe('under-way');
  host.room.stop();
  await begin(network, devices, matchPlan('lumbricina'));
  expect([first.ending.value, guest.match.ending.value]).toEqual(['stopped', undefined]);
  expect(guest.match.loop.run.setup.seed).not.toBe(first.loop.run.setup.seed);
});

test('a host who reloads stays the host; one who stays away or leaves hands over', async () => {
  const network = new Network();
  const devices = await network.gather(['Ana'], ['Blai'], ['Carme']);
  const [ana, ...others] = devices;
  ana.closePage();
  await network.pass(10_000);
  expect(hostsAmong(others)).toEqual([false, false]);
  await network.pass(10_000);
  expect(hostsAmong(others)).toEqual([true, false]);
  ana.reload();
  await network.pass(500);
  expect(hostsAmong(devices)).toEqual([true, false, false]);
  ana.room.leave();
  await network.pass(500);
  expect([hostsAmong(others), namesIn(others[0])]).toEqual([
    [true, false],
    ['Blai', 'Carme'],
  ]);
});

test('one who is removed is told so, even after a reload, and a bot takes the seat', async () => {
  const network = new Network();
  const devices = await network.gather(['Ana'], ['Blai']);
  const [ana, blai] = devices;
  await begin(network, devices, matchPlan('caputxeta'));
  ana.room.remove(blai.room.you.value);
  await network.pass(500);
  expect([blai.room.farewell.value, ana.match.seats.value[1]]).toEqual([
    'removed',
    { hasBot: true },
  ]);
  blai.reload();
  await network.pass(500);
  expect([blai.room.farewell.value, namesIn(ana)]).toEqual(['removed', ['Ana']]);
});

test('a token moves its place to the newer page, and is never shown to another', async () => {
  const network = new Network();
  const ana = connectBare(network, { creates: true });
  const blai = connectBare(network, { token: 'a guess' });
  const { token, you } = ana.last('welcome');
  const again = connectBare(network, { token });
  await network.pass(500);
  expect([again.last('welcome').you, ana.last('goodbye').reason]).toEqual([you, 'replaced']);
  expect(blai.last('welcome').you).not.toBe(you);
  expect(JSON.stringify(blai.heard)).not.toContain(token);
});

test('a deserted room expires in ten minutes, and an idle one in two hours', async () => {
  const network = new Network();
  const idle = connectBare(network, { creates: true });
  connectBare(network, { creates: true, code: '222222' }).link.close();
  const openAfter = async (ms: number) => {
    await network.pass(ms);
    return network.hub.rooms.size;
  };
  expect([await openAfter(9 * MINUTE), await openAfter(2 * MINUTE)]).toEqual([2, 1]);
  expect([await openAfter(108 * MINUTE), await openAfter(2 * MINUTE)]).toEqual([1, 0]);
  expect(idle.last('goodbye').reason).toBe('expired');
});

test.each([
  ['other-version', {}, { version: 2, names: 'in a new shape' }],
  ['no-room', {}, { code: '999999' }],
  ['room-full', { members: 1 }, {}],
  ['too-many-rooms', { rooms: 1 }, { creates: true, code: '222222', address: 'elsewhere' }],
  ['too-many-rooms', { roomsPerAddress: 1 }, { creates: true, code: '222222' }],
  ['too-many-connections', { connections: 1 }, { address: 'elsewhere' }],
  ['too-many-connections', { connectionsPerAddress: 1 }, {}],
  ['too-many-connections', { connectionsPerMinute: 1 }, {}],
])('a newcomer is told %s (%j)', (reason, limits, hello) => {
  const network = new Network(1, undefined, limits);
  const first = connectBare(network, { creates: true });
  expect(connectBare(network, hello).heard).toEqual([{ type: 'goodbye', reason }]);
  expect(first.last('goodbye')).toBeUndefined();
});

test('an address that guesses codes is stopped, but not those of it who have a place', () => {
  const network = new Network();
  const { token } = connectBare(network, { creates: true }).last('welcome');
  for (let i = 0; i < 240; i++) connectBare(network, { code: '999999' });
  expect(connectBare(network).last('goodbye').reason).toBe('too-many-guesses');
  expect(connectBare(network, { token }).last('goodbye')).toBeUndefined();
  expect(connectBare(network, { address: 'elsewhere' }).last('goodbye')).toBeUndefined();
});

test('a class that opens and abandons room after room is never refused one', () => {
  const network = new Network();
  for (let code = 100_000; code < 100_400; code++) {
    const pupil = connectBare(network, { creates: true, code: String(code) });
    expect(pupil.last('goodbye')).toBeUndefined();
    pupil.link.close();
  }
});

test('a page gives up on a server that never answers', async () => {
  const network = new Network();
  const device = new Device(network);
  device.isOffline = true;
  device.join(['Ana']);
  await network.pass(MINUTE);
  expect(device.room.farewell.value).toBe('unreachable');
});

test('a code that could be no room’s is not even tried', () => {
  const { room } = new Device(new Network()).join(['Ana'], '../scores');
  expect(room.farewell.value).toBe('no-room');
});

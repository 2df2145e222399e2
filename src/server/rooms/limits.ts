/** docs/server.md states these. Those for an address leave room for several classes behind one. */
export const ROOM_LIMITS = {
  rooms: 500,
  roomsPerAddress: 100,
  members: 64,
  connections: 4000,
  connectionsPerAddress: 400,
  /** From one address. */
  connectionsPerMinute: 2400,
  wrongCodesPerMinute: 240,

  /** From one connection. Large and costly messages count as several. */
  messagesPerSecond: 120,
  messageBurst: 600,
  /** Sent, and not yet taken by the other end: by one connection, and by all together. */
  unreadBytes: 2 * 1024 * 1024,
  unreadBytesInAll: 64 * 1024 * 1024,

  /** The largest board of a race. Dealing it is the longest step that cannot be cut in two. */
  boardTiles: 2500,
  /** Of one match, or of one racer. */
  actions: 60_000,
  actionsInAll: 2_000_000,
  /** How far the server's own play of a race may fall behind before it calls the race off. */
  lagMs: 15_000,

  helloMs: 10_000,
  /** After this much silence, a bot holds a player's seat. */
  silenceMs: 3000,
  /** A host who reloads is still the host. */
  hostGraceMs: 15_000,
  /** How long a member, or a room with nobody in it, is kept for a return. */
  absenceMs: 10 * 60_000,
  idleMs: 2 * 60 * 60_000,
};

export type RoomLimits = Readonly<typeof ROOM_LIMITS>;

export const TICKS_PER_SECOND = 100;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

export const MAX_SCORE = 1_000_000_000_000_000;
export const MAX_SEED = 0xffff_ffff;
export const MAX_BOARD_SIDE = 100;

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_FILE_LEVELS = 20_000;

// These three bind a replay from outside. A player's own save always opens.
export const MAX_REPLAY_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND;
export const MAX_REPLAY_ACTIONS = 200_000;
export const MAX_REPLAY_BYTES = 5 * 1024 * 1024;

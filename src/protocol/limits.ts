// What the server and the page must agree on. docs/server.md states these with the server's own.

/** Goes up with any change to the messages, or to how either side plays them. */
export const PROTOCOL_VERSION = 1;

export const MAX_MESSAGE_BYTES = 16 * 1024;
export const MAX_RACERS = 40;
export const MIN_RACE_SECONDS = 10;
export const MAX_RACE_SECONDS = 3600;
export const MAX_ACTIONS_IN_REPORT = 200;

/** A press that is stamped within this many ticks of the server's clock keeps its stamp. */
export const STAMP_TICKS = 30;

export const PING_MS = 1000;

/** Digits sound the same to the whole class in any language, and get a phone's large keys. */
export const CODE_DIGITS = 6;
export const CODE = new RegExp(`^[0-9]{${CODE_DIGITS}}$`);

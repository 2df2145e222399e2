#!/usr/bin/env node
// The `recuadro` command. A Node that is too old could not even load the program, so this file has
// no static import, and no syntax that Node 12 lacks.
const OLDEST_NODE = '20.19';

function fail(): void {
  process.exitCode = 1;
}

const { node } = process.versions;
if (node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  console.error(`recuadro: this is Node ${node}, and Recuadro needs ${OLDEST_NODE} or newer.`);
  fail();
} else {
  // As with a top-level `await`, a program that stops short of its end has not succeeded.
  process.on('beforeExit', fail);
  void import('./main.ts').then(() => process.off('beforeExit', fail));
}

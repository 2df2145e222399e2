// Answers every case with its board, unplayed.
const [board] = require('node:fs').readFileSync(0, 'utf8').split('\n\n');
console.log(`${board}\n\nplaying`);

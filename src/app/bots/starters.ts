import { starterWords } from './starter-words.ts';

const AT_RANDOM = `\
  const pick = Math.floor(random() * choices.length);
  return choices[pick];`;

const TOWARDS = `\
  let dir = 'down';
  if (goal.x < me.x) dir = 'left';
  else if (goal.x > me.x) dir = 'right';
  else if (goal.y < me.y) dir = 'up';
  return legalActions.find((action) => action.dir === dir);`;

const movesOf = (type: string): string => `\
  const choices = legalActions.filter(
    (action) => action.type === '${type}',
  );`;

/** The body of each starter's `decide`. */
const BODIES: Readonly<Record<string, string>> = {
  lumbricina: `\
  const me = observation.detail.body[0];
  const goal = observation.detail.red;
${TOWARDS}`,

  'block-puzzle': `\
${movesOf('place')}
${AT_RANDOM}`,

  zapador: `\
${movesOf('open')}
${AT_RANDOM}`,

  burbujas: `\
${movesOf('pop')}
  const pick = Math.floor(random() * choices.length);
  return { action: choices[pick], ticks: 1000 };`,

  bombardero: `\
${movesOf('move')}
  const pick = Math.floor(random() * choices.length);
  return { action: choices[pick], ticks: 50 };`,

  gloton: `\
${movesOf('move')}
${AT_RANDOM}`,

  almacenero: `\
  memory.plan ??= ['right', 'right', 'right'];
  const dir = memory.plan.shift();
  return legalActions.find((action) => action.dir === dir);`,

  caputxeta: `\
  const me = observation.detail.girl;
  const goal = observation.detail.fruits[0] ?? me;
${TOWARDS}`,

  'lumbricina-party': `\
  const { worms, reds, width } = observation.detail;
  const placeOf = (tile) => ({
    x: tile % width,
    y: Math.floor(tile / width),
  });
  const me = placeOf(worms[seat].body[0]);
  const goal = placeOf(reds[0]);
${TOWARDS}`,

  'bombardero-party': `\
${movesOf('move')}
  const pick = Math.floor(random() * choices.length);
  return { action: choices[pick], ticks: 50 };`,

  'caputxeta-party': `\
  const { girl, wolves, fruits } = observation.detail;
  const wolf = wolves.find((each) => each.seat === seat);
  const me = wolf ?? girl;
  const { x, y } = fruits[0].at;
  const goal = wolf ? girl : { x: x * 10000, y: y * 10000 };
${TOWARDS}`,
};

/** A sentence a line, which the editor wraps to its own width. */
function comment(text: string, indent: string = ''): string {
  const lines = text.split(/(?<=\S\.) (?=[A-Z]|console)/);
  return lines.map((line) => `${indent}// ${line}`).join('\n');
}

/** A bot that plays badly, commented in the player's language. A new game gets one that plays at random. */
export function starterOf(part: string): string {
  const own = starterWords();
  const [does, improve] = own.games[part] ?? own.anyGame;
  return `\
${comment(own.intro)}
export default function decide(
  observation,
  legalActions,
  { memory, random, seat },
) {
${comment(does, '  ')}
${BODIES[part] ?? `  const choices = legalActions;\n${AT_RANDOM}`}
}

${comment(improve)}
`;
}

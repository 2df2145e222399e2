// Which part of src/ may import which. docs/architecture.md gives the reasons.

/** A part is a folder of src/, one game's or view's folder, or a file that stands above them. */
function partOf(path) {
  const [layer, id, ...rest] = path.split('/');
  const holdsGames = layer === 'games' || layer === 'views';
  if (!holdsGames) return { name: layer };
  return rest.length === 0 ? { name: `the list of ${layer}` } : { name: `${layer}/<id>`, id };
}

const MAY_IMPORT = {
  engine: [],
  'games/<id>': ['engine'],
  'the list of games': ['games/<id>', 'engine'],
  protocol: ['engine'],
  classroom: ['engine'],
  tournament: ['engine'],
  session: ['protocol', 'engine'],
  stage: ['session', 'engine'],
  'views/<id>': ['stage', 'games/<id>', 'engine'],
  'the list of views': ['views/<id>', 'stage', 'engine'],
  app: ['the list of views', 'stage', 'session', 'protocol', 'classroom', 'tournament', 'engine'],
  server: ['protocol', 'the list of games', 'engine'],
  cli: ['server', 'classroom', 'tournament', 'the list of games', 'games/<id>', 'engine'],
  'index.ts': ['the list of games', 'engine'],
};

/** The page loads one game when asked. Only its worker has them all. */
const WORKER_GAMES = 'app/worker/games.ts';

/** Rooms are handed their time as a session is, so one test can turn the clocks of both. */
const CLOCK = 'session/clock.ts';

/** The folders of app/. Each may import only those before it, and app/'s own files any of them. */
const FEATURES = [
  'shell',
  'storage',
  'devices',
  'worker',
  'preview',
  'sharing',
  'settings',
  'scores',
  'daily',
  'stars',
  'history',
  'test-panel',
  'tools',
  'race',
  'play',
  'sandbox',
  'party',
  'adventure',
  'rooms',
  'replay',
  'editor',
  'hunt',
  'bots',
  'classroom',
  'menus',
];

export const UNDER_NODE = /^(server|cli)\//;

/** All that the rest of the program may know of a game's rules/: its types, and how to read a board. */
const VOCABULARY = /^games\/[^/]+\/rules\/(types|board)\.ts$/;

/** A part of a game, such as its party, is laid out like the game. */
const PART = /^((?:games|views)\/[^/]+)\/(?:party|adventure)\//;

function objectionWithinGame(importerPath, importedPath) {
  if (PART.test(importedPath) && !PART.test(importerPath) && partOf(importerPath).id) {
    return 'A solo game must load without its other parts.';
  }
  const [importer, imported] = [importerPath, importedPath].map((path) =>
    path.replace(PART, '$1/'),
  );
  const [, , from] = importer.split('/');
  const [layer, , to] = imported.split('/');
  const isOfRules = importer.startsWith('games/') && from === 'rules';
  if (layer !== 'games') return undefined;
  if (isOfRules && to !== 'rules') return 'Released rules are frozen, and may not rest on tools.';
  const mayKnowRules =
    isOfRules || (importer.startsWith('games/') && ['index.ts', 'faults'].includes(from));
  if (to !== 'rules' || mayKnowRules || VOCABULARY.test(imported)) return undefined;
  return "Take a rule's numbers and decisions from the run's `detail` or `laws`: it may be of another version.";
}

function objectionWithinApp(importer, imported) {
  const [from, to] = [importer, imported].map((path) => path.split('/').slice(1, -1)[0]);
  const unlisted = [from, to].find((feature) => feature && !FEATURES.includes(feature));
  if (unlisted) return `Give app/${unlisted} its place in FEATURES, in scripts/lint/layers.mjs.`;
  if (!from || (to && FEATURES.indexOf(to) <= FEATURES.indexOf(from))) return undefined;
  return `Imports between features go one way, and not from ${from} to ${to ?? 'app/ itself'}.`;
}

/** Why one file may not import another, both given from src/; nothing if it may. */
export function objectionTo(importer, imported) {
  const from = partOf(importer);
  const to = partOf(imported);
  if (from.id && to.id && from.id !== to.id) {
    return `${from.id} may not import ${to.id}: move what they share into the engine or the stage.`;
  }
  if (from.name === 'app' && to.name === 'app') return objectionWithinApp(importer, imported);
  if (from.name === to.name || MAY_IMPORT[from.name]?.includes(to.name)) {
    return objectionWithinGame(importer, imported);
  }
  if (importer === WORKER_GAMES && to.name === 'the list of games') return undefined;
  if (from.name === 'server' && imported === CLOCK) return undefined;
  return `Imports go one way, and not from ${from.name} to ${to.name}: see docs/architecture.md.`;
}

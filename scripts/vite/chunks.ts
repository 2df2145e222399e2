interface Graph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

const APP = /\/index\.html$/;
const ANY_VIEW = /\/src\/views\/[^/]+\/index\.ts$/;
const OF_A_GAME = /\/src\/(games|views)\/([^/]+)\//;
const MAZE = /\/src\/(engine|stage)\/maze\//;
/** What the worker may import, and so must never share a file with anything that needs a page. */
const PURE = /\/src\/engine\/|preload-helper|rolldown[/:]runtime/;
/** Sending a waiting score needs these, and must not cost the bytes of every screen. */
const STORAGE = /\/storage\/(database|history|tables|shelf)|\/shared-scores\/(api|outbox)|\/idb\//;
const OUTSIDE_WORKSHOP = /\/src\/(app\/(?!workshop\/)|stage\/|views\/)/;
const WORKSHOP = /\/src\/app\/workshop\//;
/** A worker's own modules, which for the same reason keep files of their own. */
const WORKER =
  /\/src\/(.*\/worker|app\/work\/jobs|stage\/work\/serve|games\/index|.*\/library\/fingerprint)\.ts/;

/** Whether a module is loaded along with one that matches, with no `import()` on the way. */
function comesWith(root: RegExp, id: string, graph: Graph): boolean {
  const found = new Set([id]);
  for (const each of found) {
    if (root.test(each.replaceAll('\\', '/'))) return true;
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  }
  return false;
}

/**
 * Which file of the build a module goes in. Left alone, the bundler makes some two hundred small
 * ones, which compress badly. What play needs is kept apart from what is loaded on demand.
 */
export function chunkOf(id: string, graph: Graph): string | null {
  const path = id.replaceAll('\\', '/');
  // The module that gives a worker's address is virtual, and belongs with the page that asks for it.
  if (WORKER.test(path) && !id.startsWith('\0')) return null;
  const isForPlay = comesWith(APP, id, graph) || comesWith(ANY_VIEW, id, graph);

  const [, layer, game] = (!path.endsWith('.avif') && OF_A_GAME.exec(path)) || [];
  if (layer === 'games') return isForPlay ? `${game}-rules` : `${game}-tools`;
  if (layer === 'views') return isForPlay ? game! : `${game}-extras`;
  const mazeLayer = MAZE.exec(path)?.[1];
  if (mazeLayer) return isForPlay ? `maze-${mazeLayer}` : `maze-${mazeLayer}-tools`;
  if (PURE.test(path)) return isForPlay ? 'engine' : 'engine-tools';
  if (isForPlay) return 'app';
  if (path.includes('/parse-xml/')) return 'xml';
  if (comesWith(WORKSHOP, id, graph) && !comesWith(OUTSIDE_WORKSHOP, id, graph)) return 'workshop';
  return STORAGE.test(path) ? 'storage' : 'screens';
}

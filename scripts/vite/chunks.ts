import type { Plugin } from 'vite';

interface Graph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

/** Play needs the page and one view, and whatever they import without `import()`. */
const STARTS_PLAY = /\/index\.html$|\/src\/views\/[^/]+\/index\.ts$/;
const STARTS_WORKER = /\/src\/.*\/worker\.ts$/;

/** Files that go with the feature that needs them, which must not fetch the rest of their folder. */
const KEPT_WITH: readonly (readonly [files: RegExp, folders: string[]])[] = [
  [/\/src\/classroom\/hand-in\.ts$/, ['app', 'hunt']],
  [/\.avif$|\/views\/pictures\.ts$/, ['app', 'menus']],
  [/\/src\/(views\/[^/]+|stage)\/stars\.ts$/, ['app', 'stars']],
];

/** What the workers share. Besides the game and its bot, it is all that a preview needs. */
const WORKER_BASE =
  /\/src\/(engine\/bots\/(seats|episode)|stage\/worker\/serve|app\/worker\/games)\.ts$/;
/** The bots that play a start screen's preview, which needs none of the game's other tools. */
const STARTS_BOT = /\/src\/games\/(?!almacenero|burbujas|template)[^/]+\/tools\/bot\.ts$/;

/** Features that are mostly fetched together, and compress better as one file. */
const JOINED: Readonly<Record<string, readonly string[]>> = {
  common: ['libraries', 'stage-extras', 'storage-extras', 'stars-extras'],
  results: ['play-extras', 'scores-extras', 'daily-extras', 'history-extras'],
  workshop: ['tools-extras', 'test-panel-extras', 'replay-extras'],
};

/** The style sheets of the screens off the way to play. As one file they are a third smaller. */
const OTHER_STYLES =
  /\/src\/app\/(adventure|editor|party|race|replay|rooms|settings|sharing|test-panel)\/.*\.css$|\/(lessons|records|library)\/.*\.css$/;

/** Whether a module is loaded along with one that matches, with no `import()` on the way. */
function comesWith(root: RegExp, id: string, graph: Graph): boolean {
  const found = new Set([id]);
  for (const each of found) {
    if (root.test(each.replaceAll('\\', '/'))) return true;
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  }
  return false;
}

/** The folders of a module under src/, outermost first; none for a library's. */
function foldersOf(path: string): string[] {
  if (path.includes('/node_modules/')) return [];
  return path.split('/src/').slice(1).at(-1)?.split('/').slice(0, -1) ?? [];
}

function partOf(folders: readonly string[]): string | undefined {
  return folders.find((folder) => folder === 'party' || folder === 'adventure');
}

/** The engine and the games need no page, so the workers share their files. */
function pureChunkOf(folders: readonly string[], isForPlay: boolean): string {
  const [layer = 'engine', game] = folders;
  if (folders.includes('faults')) return `${layer === 'games' ? game : layer}-faults`;
  const part = partOf(folders);
  if (part) return `${layer === 'games' ? game : layer}-${part}-tools`;
  if (layer === 'games') return `${game ?? 'all'}-${isForPlay ? 'rules' : 'tools'}`;
  const name = folders.includes('maze') ? 'maze-engine' : 'engine';
  return isForPlay ? name : `${name}-tools`;
}

function pageChunkOf(folders: readonly string[], isForPlay: boolean): string {
  const [layer, folder] = folders;
  const part = partOf(folders);
  if (part && layer !== 'app') return `${layer === 'views' ? folder : layer}-${part}`;
  if (!isForPlay && folders.includes('scenery'))
    return `${layer === 'views' ? folder : layer}-scenery`;
  // Waiting scores are sent soon after any start, which must not fetch the tables' screens.
  if (folders.includes('sending')) return 'sending';
  // Any player may read the numbered rules, which must not fetch the rest of the hunt.
  if (folder === 'hunt') return folders.includes('rules') ? 'numbered-rules' : 'hunt';
  if (layer === 'classroom') return 'classroom-extras';
  if (folder === 'race') return 'race';
  if (folder === 'rooms' || layer === 'protocol') return 'rooms';
  const isOfSomeGames = folder !== undefined && (layer === 'views' || folder === 'maze');
  if (isForPlay) return isOfSomeGames ? folder : 'app';
  return `${layer === 'app' || isOfSomeGames ? (folder ?? layer) : 'stage'}-extras`;
}

/** A first game, the instructions and the lessons each fetch a small file, and no view's extras. */
function teachingChunkOf(path: string, folders: readonly string[]): string | undefined {
  const [layer, game] = folders;
  if (folders.includes('lessons')) return `${game}-lessons`;
  const ofGame = layer === 'views' && game ? `${game}-` : '';
  if (/\/prompts[/.]|\/teaching\/prompt/.test(path)) return `${ofGame}prompts`;
  const isOfInstructions = /\/teaching\/|\/views\/guides\.|\/menus\/(instructions|steps)\./.test(
    path,
  );
  if (!isOfInstructions) return undefined;
  // Zapador's draw with its view, which the other games' must not fetch.
  return game === 'zapador' ? 'zapador-instructions' : 'instructions';
}

/**
 * Which file of the build a module goes in. Left alone, the bundler makes some two hundred small
 * ones, which compress badly. Here each game, view and feature has one for what is loaded on
 * demand, and what play needs comes in four or six.
 */
export function chunkOf(id: string, graph: Graph): string | null {
  const feature = featureOf(id, graph);
  const joined = Object.keys(JOINED).find((name) => JOINED[name]!.includes(feature ?? ''));
  return joined ?? feature;
}

function featureOf(id: string, graph: Graph): string | null {
  const path = id.replaceAll('\\', '/');
  if (WORKER_BASE.test(path)) return 'jobs';
  if (OTHER_STYLES.test(path)) return 'screens';
  const folders = KEPT_WITH.find(([files]) => files.test(path))?.[1] ?? foldersOf(path);
  const isForPlay = comesWith(STARTS_PLAY, id, graph);
  if (folders[0] === 'games' && !isForPlay && comesWith(STARTS_BOT, id, graph)) {
    return `${folders[1]}-bot`;
  }
  const isBundlers = /preload-helper|rolldown[/:]runtime/.test(path);
  if (isBundlers || folders[0] === 'engine' || folders[0] === 'games') {
    return pureChunkOf(folders, isForPlay);
  }
  if (path.endsWith('/ui/backdrop.tsx')) return 'stage-scenery';
  if (path.endsWith('/rulebook.ts')) return `${folders[1] ?? 'common'}-rulebook`;
  // Left alone it would join the one worker that uses it, which the page would then import.
  if (path.includes('/parse-xml/')) return 'xml';
  if (/\/node_modules\/.*quickjs/.test(path)) return 'quickjs';
  if (folders[0] === 'tournament') return folders[1] === 'sandbox' ? 'sandbox' : 'tournament';
  // What else a worker runs must not share a file with anything that needs a page. The module that
  // gives its address is virtual, and belongs with the page that asks for it.
  if (!id.startsWith('\0') && comesWith(STARTS_WORKER, id, graph)) return null;
  const teaching = teachingChunkOf(path.slice(path.lastIndexOf('/src/')), folders);
  if (teaching) return teaching;
  if (folders.length > 0 || isForPlay) return pageChunkOf(folders, isForPlay);
  return path.includes('/node_modules/') ? libraryChunkOf(id, graph) : null;
}

/** A library goes with the one part that uses it. What several use shares one file. */
function libraryChunkOf(id: string, graph: Graph): string | null {
  const found = new Set([id]);
  const users = new Set<string | null>();
  for (const each of found) {
    if (foldersOf(each.replaceAll('\\', '/')).length > 0) users.add(chunkOf(each, graph));
    else for (const importer of graph.getModuleInfo(each)?.importers ?? []) found.add(importer);
  }
  return users.size === 1 ? [...users][0]! : 'libraries';
}

/** Of two files that import each other, one runs too early, and finds the other's values missing. */
export function noCircularChunks(): Plugin {
  return {
    name: 'recuadro:no-circular-chunks',
    generateBundle(_, bundle) {
      const importsOf = (name: string): readonly string[] => {
        const file = bundle[name];
        return file?.type === 'chunk' ? file.imports : [];
      };
      for (const name of Object.keys(bundle)) {
        const reached = new Set(importsOf(name));
        for (const each of reached) for (const next of importsOf(each)) reached.add(next);
        if (reached.has(name))
          this.error(`${name} imports itself by way of ${[...reached].join(', ')}`);
      }
    },
  };
}

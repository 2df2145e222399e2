import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

const INDEX = fileURLToPath(import.meta.resolve('lucide-preact'));
const IMPORT = /import \{([^}]*)\} from ['"]lucide-preact['"];/;
const MAKER = fileURLToPath(new URL('../../src/stage/ui/icon.ts', import.meta.url));

interface IconModule {
  readonly __iconData: { readonly node: readonly [tag: string, attributes: object][] };
}

/** An icon's shapes alone, without the library's names, keys and component. */
async function bareIcon(file: string): Promise<string> {
  const { __iconData: icon } = (await import(pathToFileURL(file).href)) as IconModule;
  const shapes = icon.node.map(([tag, attributes]) => [tag, { ...attributes, key: undefined }]);
  return `import { iconOf } from ${JSON.stringify(MAKER)};
    export default /* @__PURE__ */ iconOf(${JSON.stringify(shapes)});`;
}

/** The file of each icon, as the library's own index gives it. */
function readFiles(): Map<string, string> {
  const files = new Map<string, string>();
  for (const [, names, file] of readFileSync(INDEX, 'utf8').matchAll(
    /export \{([^}]*)\} from '([^']+)'/g,
  )) {
    for (const [, name] of names!.matchAll(/default as (\w+)/g))
      files.set(name!, join(dirname(INDEX), file!));
  }
  return files;
}

/**
 * Imports each icon from its own file. Through the library's index, the icons of every screen would
 * seem to be needed for play, and be loaded with it.
 */
export function iconsOneByOne(): Plugin {
  const files = readFiles();
  function importOf(specifier: string): string {
    const [name, alias = name] = specifier.split(' as ');
    if (!files.has(name!)) throw new Error(`Lucide has no icon ${name}`);
    return `import ${alias} from ${JSON.stringify(files.get(name!))};`;
  }
  function importsOf(_: string, list: string): string {
    const specifiers = list.split(',').map((each) => each.trim());
    return specifiers
      .filter((each) => each !== '' && !each.startsWith('type '))
      .map(importOf)
      .join('');
  }
  return {
    name: 'recuadro:icons-one-by-one',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (/\/lucide-preact\/.*\/icons\//.test(id) ? bareIcon(id) : null),
    transform: (code, id) =>
      /\.tsx?$/.test(id) && IMPORT.test(code) ? code.replace(IMPORT, importsOf) : null,
  };
}

import { basename, dirname } from 'node:path';
import type { Plugin } from 'vite';

const QUERY = '?worker&url';
const VIRTUAL = '\0worker-address:';

/**
 * Vite builds a worker apart, with its own copy of every game, bot and solver. This makes it one
 * more entry of the app's own build, so that the two share their files.
 */
export function workerInSameBuild(): Plugin {
  return {
    name: 'recuadro:worker-in-same-build',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith(QUERY)) return null;
      const resolved = await this.resolve(source.slice(0, -QUERY.length), importer);
      return resolved && VIRTUAL + resolved.id;
    },
    load(id) {
      if (!id.startsWith(VIRTUAL)) return null;
      const path = id.slice(VIRTUAL.length);
      const folder = basename(dirname(path));
      const name = folder === 'worker' ? folder : `${folder}-worker`;
      const entry = this.emitFile({ type: 'chunk', id: path, name });
      return `export default import.meta.ROLLUP_FILE_URL_${entry};`;
    },
  };
}

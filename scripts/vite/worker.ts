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
      const entry = this.emitFile({ type: 'chunk', id: id.slice(VIRTUAL.length), name: 'worker' });
      return `export default import.meta.ROLLUP_FILE_URL_${entry};`;
    },
  };
}

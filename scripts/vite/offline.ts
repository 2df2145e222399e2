import type { Plugin } from 'vite';

/** The files of the classroom and the bot editor, by their names in chunks.ts. */
const ON_REQUEST = [
  /^assets\/(classroom|hunt|tournament|numbered-rules)-|-(faults|rulebook)-.{8}\.js$/,
  /^assets\/(bots|sandbox|quickjs)-|\.wasm$/,
];

function isOnRequest(file: string): boolean {
  return ON_REQUEST.some((files) => files.test(file));
}

/** Tells the service worker which files to leave out of a first visit's offline copy. */
export function markOnRequest<File extends { url: string }>(files: File[]): { manifest: File[] } {
  const manifest = files.map((file) =>
    isOnRequest(file.url) ? { ...file, isOnRequest: true } : file,
  );
  return { manifest };
}

/** A file of the first visit's copy would not load offline, if it imported one that is left out. */
export function wholeOfflineCopy(): Plugin {
  return {
    name: 'recuadro:whole-offline-copy',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || isOnRequest(file.fileName)) continue;
        const leftOut = file.imports.find(isOnRequest);
        if (leftOut) this.error(`${file.fileName} imports ${leftOut}, which is stored on request`);
      }
    },
  };
}

import { useLayoutEffect } from 'preact/hooks';

/** Anywhere on the page, since a file dropped beside a target would take the page's place. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onDrop(event: DragEvent): void {
      event.preventDefault();
      onFiles([...(event.dataTransfer?.files ?? [])]);
    }
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', onDrop, { signal });
    return () => listening.abort();
  }, [onFiles]);
}

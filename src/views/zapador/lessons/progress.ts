import type { Shelf } from '../../../stage/view.ts';
import type { LessonId } from './lessons.ts';

const PREFIX = 'lesson/';

export async function lessonsDone(shelf: Shelf): Promise<Set<string>> {
  return new Set((await shelf.list(PREFIX)).map(([key]) => key.slice(PREFIX.length)));
}

export function noteDone(shelf: Shelf, id: LessonId): Promise<boolean> {
  return shelf.put(PREFIX + id, { version: 1 });
}

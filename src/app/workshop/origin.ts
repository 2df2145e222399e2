// A run's `from` note, where the workshop started it.

const WORKSHOP = 'workshop/';
export const FROM_EDITOR = `${WORKSHOP}editor`;
export const FROM_SCENE = `${WORKSHOP}scene/`;

export function isFromWorkshop(from: string | undefined): boolean {
  return from?.startsWith(WORKSHOP) ?? false;
}

export function sceneIn(from: string | undefined): string | undefined {
  return from?.startsWith(FROM_SCENE) ? from.slice(FROM_SCENE.length) : undefined;
}

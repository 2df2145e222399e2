import type { Extent } from '../board.ts';
import type { Scenery, Setting } from '../scenery.ts';
import { paintScenery } from './paint.ts';

/** A place as an image, which unlike a canvas costs the browser nothing in each frame. */
export interface Picture {
  readonly scenery: Scenery;
  readonly setting: Setting;
  readonly image: HTMLImageElement;
}

/** Enough for the chapters of a map, a start screen and a game. */
const MOST_KEPT = 10;

/** The latest first. */
const kept: Picture[] = [];

/** The latest picture of a place on such a screen, wherever its board was. */
export function lastPicture(scenery: Scenery, { screen, isDark }: Setting): Picture | undefined {
  return kept.find(
    ({ scenery: its, setting }) =>
      its === scenery && setting.isDark === isDark && isSame(setting.screen, screen),
  );
}

let lastAsked: Promise<unknown> = Promise.resolve();

/** One at a time, so that a place that is asked for twice at once is painted once. */
export function pictureOf(
  scenery: Scenery,
  setting: Setting,
  taken: () => Extent[],
): Promise<Picture> {
  const find = (): Promise<Picture> => keptOrPainted(scenery, setting, taken);
  const picture = lastAsked.then(find, find);
  lastAsked = picture;
  return picture;
}

async function keptOrPainted(
  scenery: Scenery,
  setting: Setting,
  taken: () => Extent[],
): Promise<Picture> {
  const at = kept.findIndex((each) => each.scenery === scenery && fits(each.setting, setting));
  const [known] = at < 0 ? [] : kept.splice(at, 1);
  const image = known?.image ?? (await imageOf(paintScenery(scenery, setting, taken())));
  const picture = { scenery, setting, image };
  kept.unshift(picture);
  for (const old of kept.splice(MOST_KEPT)) URL.revokeObjectURL(old.image.src);
  return picture;
}

function fits(one: Setting, other: Setting): boolean {
  const isSameScreen = one.isDark === other.isDark && isSame(one.screen, other.screen);
  return isSameScreen && isSame(one.board, other.board);
}

function isSame(one: Extent | undefined, other: Extent | undefined): boolean {
  return (['left', 'top', 'width', 'height'] as const).every((key) => one?.[key] === other?.[key]);
}

/** Decoded already, so that it takes another's place with no blank frame between. */
async function imageOf(canvas: HTMLCanvasElement): Promise<HTMLImageElement> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The scenery could not be encoded');
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode();
  return image;
}

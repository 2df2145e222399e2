import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { Underlay } from '../drawing/surface.ts';
import { isDark, watch } from '../preferences.ts';
import type { Scenery } from '../scenery.ts';
import type { Stage } from '../stage.ts';
import { contentOver, settingOf } from './measure.ts';
import { lastPicture, type Picture, pictureOf } from './pictures.ts';

/** While a window is being dragged to another size, the old picture is stretched. */
const SETTLE_MS = 120;

/** Shows the place of a stage's level round its board. Returns the way to stop. */
export function surround(
  element: HTMLElement,
  stage: Stage,
  sceneryOf: (level: number) => Scenery,
): () => void {
  const level = computed(() => {
    const sight = stage.loop.sight.value;
    return stage.view.sceneryLevel?.(sight) ?? sight.level;
  });
  return showScenery(
    element,
    computed(() => sceneryOf(level.value)),
    stage,
  );
}

/** Keeps a place painted as the element's background. Returns the way to stop. */
export function showScenery(
  element: HTMLElement,
  scenery: ReadonlySignal<Scenery>,
  stage?: Stage,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = 0;

  async function paint(ownTurn: number): Promise<void> {
    const setting = settingOf(element, stage);
    if (setting.screen.width < 1 || setting.screen.height < 1) return;
    if (stage && !setting.board) return;
    const picture = await pictureOf(scenery.peek(), setting, () => contentOver(element));
    if (ownTurn === turn) show(element, picture, stage);
  }

  function refit(): void {
    const ownTurn = ++turn;
    clearTimeout(timer);
    const wait = element.dataset.painted ? SETTLE_MS : 0;
    timer = setTimeout(() => void paint(ownTurn).catch(warn), wait);
  }

  const stopWatching = effect(() => {
    watch(isDark);
    try {
      const place = scenery.value;
      untracked(() => showAtOnce(element, place, stage));
      refit();
    } catch (error) {
      // This runs inside the loop's own update, which must go on.
      warn(error);
    }
  });
  const sizes = new ResizeObserver(refit);
  const room = element.parentElement?.querySelector('.stage-area');
  for (const each of [element, room, stage?.surface.element]) if (each) sizes.observe(each);
  return () => {
    turn++;
    clearTimeout(timer);
    sizes.disconnect();
    stopWatching();
  };
}

function warn(error: unknown): void {
  console.warn('The scenery was left out', error);
}

/** After a restart, or on the way back to a screen, its picture is there from the first frame. */
function showAtOnce(element: HTMLElement, scenery: Scenery, stage?: Stage): void {
  const last = lastPicture(scenery, settingOf(element));
  if (last) show(element, last, stage);
  element.style.backgroundColor = scenery.ground[isDark.peek() ? 'dark' : 'light'];
}

function show(element: HTMLElement, picture: Picture, stage?: Stage): void {
  const { isSeamless } = picture.scenery;
  element.style.backgroundImage = `url("${picture.image.src}")`;
  element.dataset.painted = isSeamless ? 'seamless' : 'framed';
  stage?.surface.setUnderlay(isSeamless ? underlayOf(picture) : undefined);
  if (isSeamless) stage?.redraw();
}

/** The part of a picture that the board's canvas hides. */
function underlayOf({ image, setting: { screen, board } }: Picture): Underlay | undefined {
  if (!board) return undefined;
  return (pen) => {
    const scale = pen.canvas.width / board.width;
    const [left, top] = [-board.left * scale, -board.top * scale];
    pen.drawImage(image, left, top, screen.width * scale, screen.height * scale);
  };
}

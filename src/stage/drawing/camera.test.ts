import { expect, test } from 'vitest';
import { Camera, type Fit } from './camera.ts';

const square = (side: number) => ({ left: 0, top: 0, width: side, height: side });

/** By default, 25×25 tiles on a phone, where whole they would be 14 px each. */
function cameraFor(fit: Partial<Fit> = {}, previous?: Camera) {
  const room = { width: 350, height: 350 };
  return new Camera(
    { room, pixelRatio: 1, extent: square(25), pans: true, byTouch: true, ...fit },
    previous,
  );
}

test.each([
  [1, 38],
  [1.5, 58],
  [3, 116],
])(
  'at pixel ratio %d a board that fits is whole, in tiles of %i device pixels',
  (pixelRatio, tile) => {
    const camera = cameraFor({ pixelRatio, extent: square(9) });
    expect(camera.tile).toBe(tile);
    expect(camera.canvas).toEqual({ width: 9 * tile, height: 9 * tile });
    expect(camera.canZoom).toBe(false);
  },
);

test('a chosen tile size holds whether or not the board fits, until another is chosen', () => {
  const small = cameraFor({ extent: square(9), tileSize: 20, pixelRatio: 2 });
  expect(small).toMatchObject({ tileCss: 20, canZoom: false });
  const large = cameraFor({ extent: square(9), tileSize: 48 });
  expect(large).toMatchObject({ tileCss: 48, canZoom: true });
  expect(cameraFor({ extent: square(9), tileSize: 64 }, large).tileCss).toBe(64);
  expect(cameraFor({ extent: square(9) }, large).tileCss).toBe(38);
});

test('under 28 px a board starts zoomed in for a finger, and to 16 px for a mouse', () => {
  expect(cameraFor().tileCss).toBe(28);
  expect(cameraFor({ byTouch: false }).tileCss).toBe(16);
  expect(cameraFor({ room: { width: 700, height: 700 } }).canZoom).toBe(false);
  expect(cameraFor({ room: { width: 699, height: 700 } }).canZoom).toBe(true);
});

test('a real-time board never pans or zooms', () => {
  const camera = cameraFor({ pans: false });
  camera.zoom(2);
  camera.pan(50, 50);
  expect(camera.visible).toMatchObject({ left: expect.closeTo(0), width: 25, height: 25 });
});

test('panning follows the finger, and stops at the board’s edges', () => {
  const camera = cameraFor();
  camera.pan(56, 0);
  expect(camera.visible.left).toBe(6.25 - 2);
  camera.pan(9999, -9999);
  expect(camera.visible).toMatchObject({ left: expect.closeTo(0), top: 12.5 });
});

test('zooming keeps its anchor in place, between the whole board and tiles of 64 px', () => {
  const camera = cameraFor();
  const onScreen = () => camera.origin.x + 10 * camera.tile;
  const before = onScreen();
  camera.zoom(2, { x: 10, y: 10 });
  expect([camera.tile, onScreen()]).toEqual([56, before]);
  camera.zoom(100);
  expect(camera.tile).toBe(64);
  camera.zoom(0.001);
  expect([camera.tile, camera.isZoomed]).toEqual([14, false]);
});

test('it pans no more than it takes to show a tile with two beyond it', () => {
  const camera = cameraFor();
  camera.reveal({ x: 13, y: 20 });
  expect(camera.visible).toMatchObject({ left: 6.25, top: 23 - 12.5 });
});

test('after a resize it looks at the same place, at the same size', () => {
  const before = cameraFor();
  before.zoom(1.5);
  before.pan(84, 0);
  const { visible, tile } = cameraFor({ room: { width: 420, height: 300 } }, before);
  expect([visible.left + visible.width / 2, tile]).toEqual([10.5, 42]);
});

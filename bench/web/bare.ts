import type { Page } from '@playwright/test';

/** Runs in a game's page: what the bare page must copy of the board's canvas. */
const DESCRIBE_CANVAS = `(() => {
  const canvas = document.querySelector('.surface canvas');
  const { width, height, clientWidth, clientHeight } = canvas;
  const settings = canvas.getContext('2d').getContextAttributes();
  return JSON.stringify({ width, height, clientWidth, clientHeight, settings });
})()`;

/**
 * The yardstick: a page with a canvas like the game's, in size and settings. Between `go()` and
 * `halt()` it does nothing but fill it and move five sprites, every frame.
 */
export async function barePageLike(game: Page): Promise<string> {
  return `<!doctype html><meta name="viewport" content="width=device-width">
  <body style="margin: 0"><canvas></canvas><script>
    const { width, height, clientWidth, clientHeight, settings } =
      ${await game.evaluate<string>(DESCRIBE_CANVAS)};
    const canvas = Object.assign(document.querySelector('canvas'), { width, height });
    Object.assign(canvas.style, { width: clientWidth + 'px', height: clientHeight + 'px' });
    const pen = canvas.getContext('2d', settings);
    const sprite = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
    sprite.getContext('2d').fillRect(0, 0, 32, 32);
    let request;
    function draw(now) {
      pen.fillStyle = 'wheat';
      pen.fillRect(0, 0, width, height);
      for (let i = 0; i < 5; i++) {
        pen.drawImage(sprite, Math.round(now / 5 + i * 100) % (width - 32), 80 * i + 50);
      }
      go();
    }
    function go() { request = requestAnimationFrame(draw); }
    function halt() { cancelAnimationFrame(request); }
  </script>`;
}

/** The yardstick: a page that does nothing but move five sprites on a canvas, every frame. */
export const BARE_PAGE = `<!doctype html><canvas width="640" height="640"></canvas><script>
  const pen = document.querySelector('canvas').getContext('2d');
  const sprite = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
  sprite.getContext('2d').fillRect(0, 0, 32, 32);
  requestAnimationFrame(function draw(now) {
    pen.clearRect(0, 0, 640, 640);
    for (let i = 0; i < 5; i++) pen.drawImage(sprite, (now / 5 + i * 100) % 600, 100 * i + 50);
    requestAnimationFrame(draw);
  });
</script>`;

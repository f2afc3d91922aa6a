// Plays the chronicle's map through the turns. It imports nothing, as a page that is opened from a folder can load no module.

/** @param {Element} player */
function playMap(player) {
  const pause = 1200;
  const frames = [...player.querySelectorAll('li')];
  const [map, slider, button] = [player.querySelector('img'), player.querySelector('input'), player.querySelector('button')];
  const [title, headline] = player.querySelectorAll('figcaption > *');
  if (!map || !slider || !button) return;
  let timer = 0;

  const show = async () => {
    const shown = slider.value;
    const frame = frames[Number(shown)];
    const next = new Image();
    next.src = frame.querySelector('a')?.href ?? '';
    await next.decode().catch(() => null);
    if (slider.value !== shown) return;
    map.src = next.src;
    map.alt = `The map: ${frame.textContent}`;
    slider.setAttribute('aria-valuetext', frame.textContent ?? '');
    title.textContent = frame.textContent;
    headline.textContent = frame.dataset.headline ?? '';
  };

  const stop = () => {
    clearTimeout(timer);
    button.textContent = 'Play';
  };

  const advance = async () => {
    slider.value = String((slider.valueAsNumber + 1) % frames.length);
    await show();
    clearTimeout(timer);
    if (slider.value === slider.max) stop();
    if (button.textContent === 'Pause') timer = window.setTimeout(advance, pause);
  };

  button.addEventListener('click', () => {
    if (button.textContent === 'Pause') return stop();
    button.textContent = 'Pause';
    advance();
  });
  slider.addEventListener('input', () => {
    stop();
    show();
  });
  player.querySelector('.controls')?.removeAttribute('hidden');
}

document.querySelectorAll('.player').forEach(playMap);
// Not every browser fetches a lazy picture for the printer.
addEventListener('load', () => {
  for (const picture of document.images) picture.loading = 'eager';
});

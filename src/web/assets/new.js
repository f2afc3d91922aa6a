// Keeps the size of the club and the ticked factions in step, and shows in each option that is left alone what
// the preset or the size makes it.

const form = /** @type {HTMLFormElement} */ (document.getElementById('founding'));
const size = /** @type {HTMLSelectElement | null} */ (document.getElementById('players'));
const ticks = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll('[name="plays"]')]);

/**
 * As if it had been entered, so that the browser keeps it with the rest.
 * @param {HTMLElement} field
 */
const announce = (field) => field.dispatchEvent(new Event('input', { bubbles: true }));

size?.addEventListener('change', () => {
  const factions = size.selectedOptions[0].dataset.factions?.split(' ');
  for (const tick of factions ? ticks : []) {
    tick.checked = Boolean(factions?.includes(tick.value));
    announce(tick);
  }
});

for (const tick of ticks) {
  tick.addEventListener('change', () => {
    if (!size) return;
    size.value = '';
    announce(size);
  });
}

function showPreset() {
  const preset = String(new FormData(form).get('preset') ?? '');
  for (const field of form.querySelectorAll('[data-by-preset]')) {
    const value = JSON.parse(field.getAttribute('data-by-preset') ?? '{}')[preset];
    if (value === undefined) continue;
    const words = `${value} (preset)`;
    if (field instanceof HTMLSelectElement) field.options[0].text = words;
    if (field instanceof HTMLInputElement) field.placeholder = words;
  }
  const victory = size?.selectedOptions[0].dataset.victory;
  if (victory) document.getElementById('option-victory')?.setAttribute('placeholder', `${victory} (for ${size.value} players)`);
}

form.addEventListener('change', showPreset);
showPreset();

// The club is more likely to be where this browser is than where the server is.
const zone = /** @type {HTMLInputElement} */ (document.getElementById('calendar-timezone'));
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
const isKnown = [...(zone.list?.options ?? [])].some((option) => option.value === here);
if (isKnown && form.hasAttribute('data-fresh') && zone.value === zone.defaultValue) zone.value = here;

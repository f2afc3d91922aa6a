// Finding things on the map.

/** @param {Element} map @param {string} id */
export function placeOn(map, id) {
  return map.querySelector(`.place[data-place="${CSS.escape(id)}"]`);
}

/** @param {Element} map @param {string} name "Army-1" for one's own, or "gaul/Army-1" */
export function counterOn(map, name) {
  const [faction, force] = name.includes('/') ? name.split('/') : [map.getAttribute('data-seat') ?? '', name];
  return map.querySelector(`.counter[data-faction="${CSS.escape(faction)}"][data-force="${CSS.escape(force)}"]`);
}

/**
 * Centres the `aria-current` item of `list`, now and whenever `list` is resized.
 * @param {HTMLDivElement} list
 * @returns {() => void} Stops observing.
 */
export function keepCurrentInView(list) {
  // It fires once on observing too, after layout, so the scroll forces no extra layout.
  const observer = new ResizeObserver(() => scrollToCurrent(list));
  observer.observe(list);
  return () => observer.disconnect();
}

/**
 * Unlike `scrollIntoView`, it never scrolls the page.
 * @param {HTMLDivElement} list
 */
function scrollToCurrent(list) {
  const item = list.querySelector("[aria-current]");
  if (!item) return list.scrollTo(0, 0);
  const [inner, outer] = [item, list].map((element) => element.getBoundingClientRect());
  list.scrollBy(
    inner.left - outer.left - (outer.width - inner.width) / 2,
    inner.top - outer.top - (outer.height - inner.height) / 2,
  );
}

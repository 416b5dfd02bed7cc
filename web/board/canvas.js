// Keeps a canvas sharp at any size and pixel ratio, and in step with the colour scheme.

const DARK_SCHEME = matchMedia("(prefers-color-scheme: dark)");

/** @type {(width: number, height?: number) => HTMLCanvasElement} */
export function createCanvas(width, height = width) {
  return Object.assign(document.createElement("canvas"), { width, height });
}

/** @param {HTMLCanvasElement} canvas */
export function getContext(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

function isDarkTheme() {
  const { theme } = document.documentElement.dataset;
  return theme === "dark" || (theme !== "light" && DARK_SCHEME.matches);
}

/**
 * @param {HTMLCanvasElement} canvas Its CSS must set its size.
 * @param {(isDark: boolean) => void} onReset Called after each resize or theme change, which clears it.
 * @returns {() => void} Stops observing.
 */
export function observeCanvas(canvas, onReset) {
  const controller = new AbortController();
  const { signal } = controller;
  let box = { width: 0, height: 0 };

  function resetCanvas() {
    if (!box.width || !box.height) return;
    canvas.width = Math.max(1, Math.round(box.width * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(box.height * devicePixelRatio));
    onReset(isDarkTheme());
  }

  // A resolution query matches one ratio, so it is replaced after each change.
  function observePixelRatio() {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", resetCanvas, { once: true, signal });
    query.addEventListener("change", observePixelRatio, { once: true, signal });
  }

  const resizeObserver = new ResizeObserver(([{ contentRect }]) => {
    box = contentRect;
    resetCanvas();
  });
  const themeObserver = new MutationObserver(resetCanvas);
  // Drawing starts when the canvas first comes into view, so those out of view cost nothing.
  const visibilityObserver = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    visibilityObserver.disconnect();
    resizeObserver.observe(canvas);
  });
  visibilityObserver.observe(canvas);
  themeObserver.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  DARK_SCHEME.addEventListener("change", resetCanvas, { signal });
  observePixelRatio();
  return () => {
    controller.abort();
    for (const observer of [visibilityObserver, resizeObserver, themeObserver])
      observer.disconnect();
  };
}

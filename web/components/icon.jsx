// Stroked paths on a 24 by 24 grid.
/** @type {Record<import("../api.js").Icon, string>} */
const ICON_PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  star: "M12 4l2.4 5.2 5.6.6-4.2 3.9 1.2 5.6-5-2.9-5 2.9 1.2-5.6L4 9.8l5.6-.6z",
  close: "M6 6l12 12M18 6L6 18",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.6a2.5 2.5 0 114 2c-.9.6-1.5 1-1.5 2M12 16.8v.1",
  trophy:
    "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.3 4.8M17 6h3c0 3-1 4.5-3.3 4.8M12 14v6M8 20h8",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
  flag: "M6 21V4M6 5h12l-2.5 4L18 13H6",
  graph: "M4 4v16h16M7 15l4-5 3 3 5-7",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3",
  hint: "M9 16c0-2-3-3-3-7a6 6 0 0112 0c0 4-3 5-3 7zM10 20h4",
  eye: "M2.5 12C5 7.5 8 6 12 6s7 1.5 9.5 6C19 16.5 16 18 12 18s-7-1.5-9.5-6M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  plus: "M12 5v14M5 12h14",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  open: "M3 19V5h6l2 3h10v11z",
  play: "M8 5l11 7-11 7z",
  retry: "M19.5 12a7.5 7.5 0 11-2.4-5.5L19.5 9M19.5 4v5h-5",
  book: "M12 7C10 5 7 5 3.5 5v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13",
  puzzle: "M4 8h4.5a2.5 2.5 0 114 0H17v4a2.5 2.5 0 110 4v4H4v-4a2 2 0 100-4z",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  engine: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  more: "M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  erase: "M9 19l-5-5L14 4l6 6-9 9zM9 19h11M9 9l6 6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  comment: "M4 5h16v11h-9l-4 4v-4H4z",
  promote: "M12 20V8M7 13l5-5 5 5M5 4h14",
  flip: "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
  arrow: "M5 19L19 5M10 5h9v9",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
};

/** @param {{name: import("../api.js").Icon}} props */
export function Icon({ name }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}

// Modules that the site builder generates.

declare module "#built/catalog" {
  const catalog: import("./api.js").Catalog;
  export default catalog;
}

declare module "#built/rules" {
  const sheetsByGameId: Record<string, import("./api.js").RuleSheet>;
  export default sheetsByGameId;
}

declare module "#built/notices" {
  const textByTitle: Record<string, string>;
  export default textByTitle;
}

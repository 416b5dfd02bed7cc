// The builder generates this module.
declare module "#built/release" {
  export const release: string;
  /** Only a file with a content hash in its URL has `integrity`. */
  export const files: { url: string; integrity?: string }[];
}

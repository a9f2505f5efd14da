/** What the server puts in front of sw.js. */
declare const BUILD: {
  readonly id: string;
  /** The site is an export, on a host that adds no headers of ours. */
  readonly isStatic: boolean;
  /** The path of every page. */
  readonly pages: readonly string[];
  /** The path of every file that the pages need. */
  readonly files: readonly string[];
};

/** What the server puts in front of sw.js. */
declare const BUILD: {
  readonly id: string;
  /** The site is an export, on a host that adds no headers of ours. */
  readonly isStatic: boolean;
  /** The path of every file that the pages need in any language. */
  readonly files: readonly string[];
  /** The first has its pages at the site's root. */
  readonly languages: readonly [Edition, ...Edition[]];
};

/** The site in one language. */
interface Edition {
  /** What its pages' paths start with, such as `/games/de`. */
  readonly root: string;
  readonly pages: readonly string[];
  /** The page that stands for every path that the site does not have. */
  readonly notFound: string;
  readonly files: readonly string[];
}

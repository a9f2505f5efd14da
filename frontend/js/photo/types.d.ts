/** What the page sends to the worker. Corners are x and y by turns, in the pixels of `Reply.picture`. */
export interface Request {
  /** Of these messages. Once released, a change to `Request` or `Reply` raises it on both sides. */
  version: number;
  file: Blob;
  corners?: number[];
}

/** The JSON of a `Refusal` of `engine/src/photo.rs`. The page puts it into words. */
export type Refusal = string;

/** What was read in one grid. With `hasCages`, the puzzle is only the numbers of a killer. */
export type Report = { puzzle: string; entries: string; unsure: Uint8Array; hasCages: boolean } | { refusal: Refusal; hasPicture: boolean };

export interface Sighting {
  report: Report;
  corners: number[];
  /** There is none if the grid was refused. */
  straightened?: ImageData;
}

/** Why the reader itself cannot be had: a fetch failed, or a deploy has left this page behind. */
export type Failure = "unavailable" | "outdated";

/** It has `grids`, in reading order, or else a `refusal` or a `failure`. */
export interface Reply {
  /** Scaled down. There is none if the file could not be opened. */
  picture?: ImageData;
  grids?: Sighting[];
  refusal?: Refusal;
  failure?: Failure;
}

/** What the dialog for the corners says, in the page's language. `app/src/browser/photo.rs` makes it. */
export interface CornerWords {
  title: string;
  help: string;
  picture: string;
  cancel: string;
  read: string;
  /** A `place` has `{across}` and `{down}` where its percentages go. */
  corners: { name: string; place: string }[];
}

/** What `app/src/browser/photo.rs` gets. Nothing means that the player has moved on. */
export type Outcome = Report[] | [{ failure: Failure }] | undefined;

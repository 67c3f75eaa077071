// A browser that Playwright can't drive, because it drives only its own builds of them.

export interface Engine {
  /** Opens `url` afresh, and goes into its frame if `isFramed`. */
  open(url: string, isFramed?: boolean): Promise<void>;
  /** Runs `script` in the page, on its <grid-play>. */
  evaluate<Result>(script: (element: Element) => Result): Promise<Awaited<Result>>;
  /** What `selector` matches in the element's shadow root just now. */
  find(selector: string): Promise<{ click(): Promise<void> } | undefined>;
  /** What the open page has thrown. */
  errors(): Promise<string[]>;
  quit(): Promise<void>;
}

// Letting one element fill the screen.

export class FullScreen {
  readonly #element: HTMLElement;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Not on an iPhone, nor in a frame without `allowfullscreen`. */
  get isAllowed(): boolean {
    return this.#element.ownerDocument.fullscreenEnabled;
  }

  get isOn(): boolean {
    return this.isAllowed && this.#element.matches(":fullscreen");
  }

  /** Rejects if the browser refuses. */
  async turn(isOn: boolean): Promise<void> {
    if (isOn === this.isOn) return;
    await (isOn ? this.#element.requestFullscreen() : this.#element.ownerDocument.exitFullscreen());
  }
}

// Places on the screen, and a real finger to put on them.

import type { Locator, Page } from "@playwright/test";
import type { Game } from "./game";

export interface Point {
  x: number;
  y: number;
}

/** The screen's point at a share of the way across and down a move's button. */
export async function pointOn(game: Game, move: string, across = 0.5, down = 0.5): Promise<Point> {
  await game.settled();
  const box = await game.spot(move).boundingBox();
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}

export async function middleOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Touches the first point, rests there, slides through the others and lifts. */
export async function slideFinger(page: Page, [start, ...stops]: Point[], restMs = 0) {
  const session = await page.context().newCDPSession(page);
  // The events carry their own times, so that a busy machine can't turn a swipe into a rest.
  let timestamp = Date.now() / 1000;
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) => {
    timestamp += 0.02;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await send("touchStart", start);
  timestamp += restMs / 1000;
  let from = start;
  for (const to of stops) {
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await send("touchMove", {
        x: from.x + share * (to.x - from.x),
        y: from.y + share * (to.y - from.y),
      });
    }
    from = to;
  }
  await send("touchEnd");
  await session.detach();
}

export async function slideMouse(page: Page, [start, ...stops]: Point[]) {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const { x, y } of stops) await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
}

/** Stops the page's clock, so that what follows comes "at once" however busy the machine is. */
export async function stopTime(page: Page) {
  await page.clock.pauseAt(Date.now() + 2000);
}

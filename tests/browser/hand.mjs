// Real touch events, finger by finger.
import { setTimeout as sleep } from "node:timers/promises";

export class Hand {
  down = [];

  constructor(app) {
    this.app = app;
  }

  send(type, touchPoints) {
    return this.app.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** A target is a selector, or a point. */
  find(target) {
    return typeof target === "string" ? this.app.point(target) : target;
  }

  async press(...targets) {
    for (const target of targets) {
      this.down.push({ ...(await this.find(target)), id: this.down.length });
    }
    await this.send("touchStart", this.down);
  }

  async slideTo(to) {
    const from = { ...this.down.at(-1) };
    for (let step = 1; step <= 6; step += 1) {
      for (const axis of "xy") {
        this.down.at(-1)[axis] = from[axis] + ((to[axis] - from[axis]) * step) / 6;
      }
      await this.send("touchMove", this.down);
    }
  }

  /** Lifts the last `count` fingers. */
  lift(count = this.down.length) {
    return this.send("touchEnd", this.down.splice(-count));
  }

  async tap(target) {
    await this.press(target);
    await this.lift(1);
  }

  async doubleTap(target) {
    const point = await this.find(target);
    await this.tap(point);
    await sleep(60);
    await this.tap(point);
  }
}

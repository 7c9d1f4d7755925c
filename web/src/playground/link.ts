// The playground's line to the worker: orders go out, and each answer is drawn.

import type { Engine } from "../engine";
import type { Order, World } from "../protocol";
import { Stage } from "./stage";

/** Quicker orders show nothing, so that the page does not flicker. */
const PATIENCE = 300;

export class Link {
  readonly stage = new Stage();
  /** Called with each new state, and the order that led to it. */
  readonly listeners: ((world: World, order: Order) => void)[] = [];
  onSlow: () => void = () => {};
  follows = false;
  private unanswered = 0;
  private isStale = true;
  private needsFit = true;

  constructor(readonly engine: Engine) {
    requestAnimationFrame(() => this.everyFrame());
  }

  async send(order: Order): Promise<World | null> {
    const { sight } = this.stage.camera;
    this.unanswered++;
    const timer = order.order === "step" ? setTimeout(this.onSlow, PATIENCE) : undefined;
    const world = await this.engine.ask("play", { order, sight });
    clearTimeout(timer);
    this.unanswered--;
    if (!world) return null;
    this.stage.show(world, sight);
    if (this.needsFit || this.follows || ["open", "surface", "resize"].includes(order.order)) this.fit();
    for (const listener of this.listeners) listener(world, order);
    this.stage.draw();
    return world;
  }

  /** The old picture follows at once, and a sharp one is asked for. */
  moved(): void {
    this.isStale = true;
    this.stage.draw();
  }

  fit(): void {
    const { camera, world } = this.stage;
    this.needsFit = camera.width === 1;
    const before = JSON.stringify(camera);
    if (world) camera.fit(world.frame);
    if (JSON.stringify(camera) !== before) this.moved();
  }

  private everyFrame(): void {
    if (!this.stage.canvas.isConnected) return;
    if (this.stage.measure()) this.moved();
    if (this.unanswered === 0 && (this.isStale || this.stage.world?.isPlaying)) {
      this.isStale = false;
      this.send({ order: "tick" });
    }
    requestAnimationFrame(() => this.everyFrame());
  }
}

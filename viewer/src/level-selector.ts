import { Matrix4, Sphere, Vector3, type Camera } from "three";
import type { ModelEntry } from "./manifest.js";
import { modelBounds } from "./placement.js";

/** A finer level returns this share of the switch distance nearer than where it left. */
const HYSTERESIS = 0.05;

export interface Switchable {
  /** The centre of the placed bounds, in the world object's own space. */
  readonly center: Vector3;
  /** From `switchDistances`. */
  readonly distances: readonly number[];
  /** The level that the distance calls for; -1 before the first update. */
  wanted: number;
  /** Called when `wanted` has changed. */
  refresh(): void;
}

/**
 * Where each level takes over, at scale 1 and a 90° field of view. There, a sphere fills
 * radius / distance of the screen's height.
 */
export function switchDistances(model: ModelEntry): number[] {
  const radius = modelBounds(model).getSize(new Vector3()).length() / 2;
  let distance = 0;
  return model.levels.map(({ screenSize = Infinity }, index) => {
    if (index > 0) distance = Math.max(distance, radius / screenSize);
    return distance;
  });
}

/** A placement's record: its centre in scene space, and the distances between which its level holds. */
const X = 0;
const Y = 1;
const Z = 2;
const NEAR = 3;
const FAR = 4;
const STRIDE = 5;

/** Below this, a reading still has the precision to count a millimetre. */
const ODOMETER_LIMIT = 1e10;

/**
 * Picks every placement's level. One that is 100 m from its nearest switch cannot change before the camera has
 * travelled 100 m, or zoomed by as much, so until then it costs one comparison with the camera's odometer.
 */
export class LevelSelector {
  readonly #records: Float64Array;
  /** For each placement, the odometer reading at which to look at it again. */
  readonly #due: Float64Array;
  /** In the units of `switchDistances`. */
  #odometer = 0;
  /** Holds all the centres, in scene space. */
  readonly #extent = new Sphere();
  readonly #eye = new Vector3();
  readonly #point = new Vector3();
  readonly #toScene = new Matrix4().multiplyScalar(NaN);
  #scale = 1;
  /** Turns a distance in the scene into one that compares with `switchDistances`. */
  #shrink = NaN;
  #isPerspective = true;

  constructor(private readonly placements: readonly Switchable[]) {
    // No distance lies between two NaNs, so the first update selects a level for every placement.
    this.#records = new Float64Array(placements.length * STRIDE).fill(NaN);
    this.#due = new Float64Array(placements.length);
  }

  update(camera: Camera, toScene: Matrix4, detail: number): void {
    if (!toScene.equals(this.#toScene)) this.#moveCenters(toScene);
    // The projection holds the field of view and the zoom.
    const projection = camera.projectionMatrix.elements;
    const shrink = 1 / Math.abs(projection[5] * this.#scale * detail);
    const isPerspective = projection[15] === 0;
    const eye = this.#point.setFromMatrixPosition(camera.matrixWorld);

    // No placement's shrunk distance has changed by more than this. A zoom changes the farthest one's most.
    const zoomed = Math.abs(shrink - this.#shrink);
    const farthest = this.#eye.distanceTo(this.#extent.center) + this.#extent.radius;
    this.#odometer += isPerspective ? eye.distanceTo(this.#eye) * shrink + farthest * zoomed : zoomed;
    if (isPerspective !== this.#isPerspective || !(this.#odometer < ODOMETER_LIMIT)) this.#makeAllDue();

    this.#eye.copy(eye);
    this.#shrink = shrink;
    this.#isPerspective = isPerspective;
    this.#visitDue();
  }

  #visitDue(): void {
    const due = this.#due;
    const records = this.#records;
    const odometer = this.#odometer;
    const shrink = this.#shrink;
    const isPerspective = this.#isPerspective;
    const { x, y, z } = this.#eye;
    for (let index = 0, count = due.length; index < count; index++) {
      // Nearly all the time goes here, and a loop with no call in it compiles to faster code.
      while (index < count && odometer < (due[index] as number)) index++;
      if (index === count) break;
      const at = index * STRIDE;
      const dx = (records[at + X] as number) - x;
      const dy = (records[at + Y] as number) - y;
      const dz = (records[at + Z] as number) - z;
      // Without perspective, the size on screen does not depend on the distance.
      const distance = isPerspective ? Math.sqrt(dx * dx + dy * dy + dz * dz) * shrink : shrink;
      const inner = distance - (records[at + NEAR] as number);
      const outer = (records[at + FAR] as number) - distance;
      // A placement that switches stays due, and gets its margin in the next update.
      if (inner >= 0 && outer > 0) due[index] = odometer + (inner < outer ? inner : outer);
      else this.#select(index, distance);
    }
  }

  #select(index: number, distance: number): void {
    const placement = this.placements[index] as Switchable;
    const { distances } = placement;
    const last = distances.length - 1;
    let level = 0;
    while (level < last && distance >= (distances[level + 1] as number)) level++;
    this.#records[index * STRIDE + NEAR] = level > 0 ? (distances[level] as number) * (1 - HYSTERESIS) : -Infinity;
    this.#records[index * STRIDE + FAR] = level < last ? (distances[level + 1] as number) : Infinity;
    placement.wanted = level;
    placement.refresh();
  }

  #moveCenters(toScene: Matrix4): void {
    this.#toScene.copy(toScene);
    this.#scale = toScene.getMaxScaleOnAxis();
    this.#extent.makeEmpty();
    this.placements.forEach(({ center }, index) => {
      this.#extent.expandByPoint(this.#point.copy(center).applyMatrix4(toScene));
      this.#point.toArray(this.#records, index * STRIDE);
    });
    this.#makeAllDue();
  }

  #makeAllDue(): void {
    this.#odometer = 0;
    this.#due.fill(0);
  }
}

import { Matrix4, Vector3, type Camera } from "three";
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

/** A placement's record: its centre in scene space, and the squared distances between which its level holds. */
const X = 0;
const Y = 1;
const Z = 2;
const NEAR = 3;
const FAR = 4;
const STRIDE = 5;

/** Picks every placement's level, in one pass over a flat array that touches only those that switch. */
export class LevelSelector {
  readonly #records: Float64Array;
  readonly #toScene = new Matrix4().multiplyScalar(NaN);
  readonly #point = new Vector3();
  #scale = 1;

  constructor(private readonly placements: readonly Switchable[]) {
    // No distance lies between two NaNs, so the first update visits every placement.
    this.#records = new Float64Array(placements.length * STRIDE).fill(NaN);
  }

  update(camera: Camera, toScene: Matrix4, detail: number): void {
    if (!toScene.equals(this.#toScene)) this.#moveCenters(toScene);
    const { x, y, z } = this.#point.setFromMatrixPosition(camera.matrixWorld);
    // The projection holds the field of view and the zoom. Without perspective, size ignores distance.
    const projection = camera.projectionMatrix.elements;
    const shrink = 1 / (projection[5] * this.#scale * detail) ** 2;
    const isPerspective = projection[15] === 0;
    const factor = isPerspective ? shrink : 0;
    const constant = isPerspective ? 0 : shrink;

    const records = this.#records;
    for (let at = 0; at < records.length; at += STRIDE) {
      const dx = (records[at + X] as number) - x;
      const dy = (records[at + Y] as number) - y;
      const dz = (records[at + Z] as number) - z;
      const squared = (dx * dx + dy * dy + dz * dz) * factor + constant;
      if (squared >= (records[at + NEAR] as number) && squared <= (records[at + FAR] as number)) continue;
      this.#select(at, Math.sqrt(squared));
    }
  }

  #select(at: number, distance: number): void {
    const placement = this.placements[at / STRIDE] as Switchable;
    const { distances } = placement;
    let level = 0;
    while (level + 1 < distances.length && distance >= (distances[level + 1] as number)) level++;
    this.#records[at + NEAR] = ((distances[level] as number) * (1 - HYSTERESIS)) ** 2;
    this.#records[at + FAR] = (distances[level + 1] ?? Infinity) ** 2;
    placement.wanted = level;
    placement.refresh();
  }

  #moveCenters(toScene: Matrix4): void {
    this.#toScene.copy(toScene);
    this.#scale = toScene.getMaxScaleOnAxis();
    this.placements.forEach(({ center }, index) => {
      this.#point
        .copy(center)
        .applyMatrix4(toScene)
        .toArray(this.#records, index * STRIDE);
    });
  }
}

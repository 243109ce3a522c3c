import { Box3, Matrix4 } from "three";
import type { ModelEntry, Triple } from "./manifest.js";

/** One `<decoration>` of a world's prefabs.xml, in the game's axes. Other fields are kept and ignored. */
export interface Placement {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Quarter turns, 0 to 3. Default 0. */
  readonly rotation?: number | undefined;
  /** Whether `y` is the ground's height, not the height of the prefab's bottom. Default false. */
  readonly yIsGroundLevel?: boolean | undefined;
}

/** The height of the prefab's bottom in a mesh's own space. */
export const MESH_BOTTOM = 4;

export function checkPlacement({ name, x, y, z, rotation }: Placement): void {
  if (![x, y, z].every(Number.isFinite)) throw new Error(`placement "${name}": the position is not three numbers`);
  if (!Number.isInteger(rotation ?? 0)) throw new Error(`placement "${name}": the rotation is not a whole number`);
}

/** Takes a model from its own space to the world's, both in glTF axes: the game's with z negated. */
export function placementMatrix(placement: Placement, poi: ModelEntry, size: Triple): Matrix4 {
  const turns = (placement.rotation ?? 0) & 3;
  const [sizeX, sizeZ] = turns % 2 === 0 ? [size[0], size[2]] : [size[2], size[0]];
  const x = placement.x + (turns === 0 || turns === 3 ? Math.floor : Math.ceil)(sizeX / 2);
  const z = placement.z + (turns === 0 || turns === 1 ? Math.floor : Math.ceil)(sizeZ / 2);
  const y = placement.y - MESH_BOTTOM + (poi.distantYOffset ?? 0) + (placement.yIsGroundLevel ? (poi.yOffset ?? 0) : 0);
  return new Matrix4().makeRotationY((turns * Math.PI) / 2).setPosition(x, y, -z);
}

export function modelBounds({ bounds }: ModelEntry): Box3 {
  return new Box3().setFromArray(bounds ? [...bounds.min, ...bounds.max] : []);
}

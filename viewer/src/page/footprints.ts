import { BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from "three";
import type { ModelEntry } from "../manifest.js";
import { MESH_BOTTOM } from "../placement.js";

/** The ends of the four edges of a prefab's outline at ground level, in its mesh's space. None without a size. */
export function footprintEdges({ size, yOffset = 0 }: ModelEntry): Vector3[] {
  if (!size) return [];
  const [sizeX, , sizeZ] = size;
  const corner = (east: number, north: number): Vector3 =>
    new Vector3(east * sizeX - Math.floor(sizeX / 2), MESH_BOTTOM - yOffset, Math.floor(sizeZ / 2) - north * sizeZ);
  return [0, 1].flatMap((side) => [corner(side, 0), corner(side, 1), corner(0, side), corner(1, side)]);
}

/** Draws the edges of any number of footprints in one call. */
export class Footprints extends LineSegments<BufferGeometry, LineBasicMaterial> {
  constructor(edges: Vector3[], color: number) {
    super(new BufferGeometry().setFromPoints(edges), new LineBasicMaterial({ color }));
  }

  close(): void {
    this.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
  }
}

import { BufferAttribute, BufferGeometry, Mesh, Vector3, type Object3D } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { loadPackFile } from "./pack-files.js";

export interface LevelFile {
  readonly geometry: BufferGeometry;
  readonly bytes: number;
}

/** GLTFLoader lower-cases the names. `absent` fills a primitive that is world-projected throughout. */
const ATLAS_ATTRIBUTES = [
  { name: "_atlas_id", absent: [-1] },
  { name: "_atlas_uv", absent: [0, 0] },
  { name: "_atlas_tile", absent: [0, 1] },
];

const vertexCount = (mesh: Mesh): number => mesh.geometry.getAttribute("position").count;

function joinPositions(meshes: Mesh[], total: number): BufferAttribute {
  const joined = new BufferAttribute(new Float32Array(total * 3), 3);
  const point = new Vector3();
  let next = 0;
  for (const mesh of meshes) {
    const position = mesh.geometry.getAttribute("position");
    for (let i = 0; i < position.count; i++) {
      point.fromBufferAttribute(position, i).applyMatrix4(mesh.matrixWorld);
      joined.setXYZ(next++, point.x, point.y, point.z);
    }
  }
  return joined;
}

function joinAttribute(meshes: Mesh[], total: number, name: string, absent: number[]): BufferAttribute {
  const joined = new Float32Array(total * absent.length);
  let next = 0;
  for (const mesh of meshes) {
    const source = mesh.geometry.attributes[name];
    for (let i = 0, count = vertexCount(mesh); i < count; i++) {
      for (let c = 0; c < absent.length; c++) joined[next++] = source?.getComponent(i, c) ?? absent[c] ?? 0;
    }
  }
  return new BufferAttribute(joined, absent.length);
}

function joinIndices(meshes: Mesh[]): number[] {
  const joined: number[] = [];
  let first = 0;
  for (const mesh of meshes) {
    const { index } = mesh.geometry;
    for (let i = 0, count = index?.count ?? vertexCount(mesh); i < count; i++)
      joined.push(first + (index?.getX(i) ?? i));
    first += vertexCount(mesh);
  }
  return joined;
}

/** Files differ in their primitives and component types, and a batch needs one layout: floats, in metres. */
function joinPrimitives(scene: Object3D): BufferGeometry {
  const meshes: Mesh[] = [];
  scene.updateMatrixWorld();
  scene.traverse((object) => {
    if (object instanceof Mesh) meshes.push(object as Mesh);
  });
  const total = meshes.reduce((sum, mesh) => sum + vertexCount(mesh), 0);
  if (total === 0) throw new Error("the file has no triangles");

  const geometry = new BufferGeometry().setIndex(joinIndices(meshes));
  geometry.setAttribute("position", joinPositions(meshes, total));
  for (const { name, absent } of ATLAS_ATTRIBUTES)
    geometry.setAttribute(name, joinAttribute(meshes, total, name, absent));
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  return geometry;
}

export function loadLevel(manifestUrl: string, path: string, signal: AbortSignal): Promise<LevelFile> {
  return loadPackFile(manifestUrl, path, signal, async (response) => {
    const glb = await response.arrayBuffer();
    const { scene } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(glb, "");
    return { geometry: joinPrimitives(scene), bytes: glb.byteLength };
  });
}

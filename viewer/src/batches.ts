import { BatchedMesh, MathUtils, type BufferGeometry, type Material, type Object3D } from "three";

/** Everything that one material draws, in one call. It grows as levels and placements arrive. */
export class Batch<Owner> extends BatchedMesh {
  /** Who each instance id belongs to. */
  readonly owners = new Map<number, Owner>();
  readonly #geometryIds = new Map<BufferGeometry, number>();
  #vertices = 0;
  #indices = 0;

  constructor(material: Material) {
    super(1, 0, 0, material);
    // Instances are culled one by one, so the bounds of the whole need no upkeep.
    this.frustumCulled = false;
  }

  addOwner(owner: Owner, geometry: BufferGeometry): number {
    if (this.owners.size === this.maxInstanceCount) this.setInstanceCount(this.maxInstanceCount * 2);
    const instance = this.addInstance(this.#geometryId(geometry));
    this.owners.set(instance, owner);
    this.boundingBox = null;
    return instance;
  }

  removeOwner(instance: number): void {
    this.deleteInstance(instance);
    this.owners.delete(instance);
  }

  setLevel(instance: number, geometry: BufferGeometry): void {
    this.setGeometryIdAt(instance, this.#geometryId(geometry));
  }

  #geometryId(geometry: BufferGeometry): number {
    let id = this.#geometryIds.get(geometry);
    if (id === undefined) {
      const vertices = geometry.getAttribute("position").count;
      const indices = geometry.index?.count ?? 0;
      this.#vertices += vertices;
      this.#indices += indices;
      if (vertices > this.unusedVertexCount || indices > this.unusedIndexCount) {
        this.setGeometrySize(MathUtils.ceilPowerOfTwo(this.#vertices), MathUtils.ceilPowerOfTwo(this.#indices));
      }
      id = this.addGeometry(geometry);
      this.#geometryIds.set(geometry, id);
    }
    return id;
  }
}

/** Keeps a batch under `parent` for each material that is in use. */
export class Batches<Owner> {
  readonly #byMaterial = new Map<Material, Batch<Owner>>();

  constructor(private readonly parent: Object3D) {}

  for(material: Material): Batch<Owner> {
    let batch = this.#byMaterial.get(material);
    if (!batch) {
      batch = new Batch(material);
      this.#byMaterial.set(material, batch);
      this.#inherit(batch, material);
      this.parent.add(batch);
      batch.updateMatrixWorld(true);
    }
    return batch;
  }

  ownerOf(object: Object3D, instance: number): Owner | undefined {
    return [...this.#byMaterial.values()].find((batch) => batch === object)?.owners.get(instance);
  }

  dropIfEmpty(batch: Batch<Owner>): void {
    if (batch.owners.size === 0) this.#drop(batch);
  }

  /** Batches come and go, so the settings that three.js does not hand down are taken from the parent. */
  inheritSettings(): void {
    this.#byMaterial.forEach(this.#inherit);
  }

  dispose(): void {
    for (const batch of this.#byMaterial.values()) this.#drop(batch);
  }

  readonly #inherit = (batch: Batch<Owner>, material: Material): void => {
    batch.castShadow = this.parent.castShadow;
    batch.receiveShadow = this.parent.receiveShadow;
    batch.layers = this.parent.layers;
    batch.sortObjects = material.transparent;
  };

  #drop(batch: Batch<Owner>): void {
    this.#byMaterial.delete(batch.material);
    batch.removeFromParent().dispose();
  }
}

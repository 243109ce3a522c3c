import { Color, type ColorRepresentation, type Material, type Matrix4, type Vector3 } from "three";
import type { Batch, Batches } from "./batches.js";
import type { Downloads } from "./downloads.js";
import { LevelChain, type ChainUsers } from "./level-chain.js";
import { switchDistances, type Switchable } from "./level-selector.js";
import type { ModelEntry } from "./manifest.js";

/** What all the buildings of a world share. */
export interface Site<P> {
  readonly manifestUrl: string;
  readonly downloads: Downloads;
  readonly batches: Batches<P>;
  material: Material;
}

/** A model and the buildings that show it. */
export class Model<P> implements ChainUsers {
  readonly buildings: Building<P>[] = [];
  readonly distances: readonly number[];
  readonly chain: LevelChain;

  constructor(
    readonly site: Site<P>,
    entry: ModelEntry,
  ) {
    this.distances = switchDistances(entry);
    this.chain = new LevelChain(site.manifestUrl, entry, site.downloads, this);
  }

  wantAny(test: (wanted: number) => boolean): boolean {
    return this.buildings.some(({ wanted }) => test(wanted));
  }

  refresh(): void {
    for (const building of this.buildings) building.refresh();
  }
}

/** One placement of a model. It keeps its batch instance, and so its tint, from level to level. */
export class Building<P> implements Switchable {
  readonly distances: readonly number[];
  wanted = -1;
  shown: number | undefined;
  material: Material | undefined;
  readonly #tint = new Color();
  #batch: Batch<P> | undefined;
  #instance = 0;

  constructor(
    private readonly placement: P,
    private readonly model: Model<P>,
    private readonly matrix: Matrix4,
    readonly center: Vector3,
  ) {
    this.distances = model.distances;
    model.buildings.push(this);
  }

  setTint(color: ColorRepresentation): void {
    this.#tint.set(color);
    this.#batch?.setColorAt(this.#instance, this.#tint);
  }

  /** Draws the best level at hand, in the batch of the current material. */
  refresh(): void {
    const level = this.wanted < 0 ? undefined : this.model.chain.choose(this.wanted);
    if (!level?.geometry) return;
    this.shown = level.index;
    const { site } = this.model;
    const material = this.material ?? site.material;
    if (this.#batch?.material === material) {
      this.#batch.setLevel(this.#instance, level.geometry);
      return;
    }
    if (this.#batch) {
      this.#batch.removeOwner(this.#instance);
      site.batches.dropIfEmpty(this.#batch);
    }
    this.#batch = site.batches.for(material);
    this.#instance = this.#batch.addOwner(this.placement, level.geometry);
    this.#batch.setMatrixAt(this.#instance, this.matrix).setColorAt(this.#instance, this.#tint);
  }
}

import { Box3, Group, Vector3, type Camera, type ColorRepresentation, type Intersection } from "three";
import { Batches } from "./batches.js";
import { Building, Model, type Site } from "./building.js";
import { Downloads, type DownloadListeners } from "./downloads.js";
import { LevelSelector } from "./level-selector.js";
import { Manifest, type ModelEntry } from "./manifest.js";
import { Materials, type MaterialChoice } from "./materials.js";
import { checkPlacement, modelBounds, placementMatrix, type Placement } from "./placement.js";

export interface WorldOptions extends DownloadListeners {
  /** Default `"solid"`. */
  readonly material?: MaterialChoice | undefined;
}

/** The placed buildings of a world, in metres. The game's point (x, y, z) is at (x, y, -z). */
export class World<P extends Placement = Placement> extends Group {
  /** Multiplies every switch distance. 1 suits a canvas that is 1080 pixels high. */
  detail = 1;
  /** The names, as the placements spell them, that are not drawn for want of a model or of a prefab size. */
  readonly missing: { readonly models: ReadonlySet<string>; readonly sizes: ReadonlySet<string> };
  /** Holds every building, in this object's own space. Known before any model is loaded. */
  readonly bounds = new Box3();

  readonly #buildings = new Map<P, Building<P>>();
  readonly #materials: Materials;
  readonly #site: Site<P>;
  #selector: LevelSelector;

  /** @internal */
  constructor(manifest: Manifest, placements: Iterable<P>, options: WorldOptions) {
    super();
    const downloads = new Downloads(options);
    this.#materials = new Materials(manifest, downloads);
    const material = this.#materials.get(options.material ?? "solid");
    this.#site = { manifestUrl: manifest.url, downloads, batches: new Batches(this), material };
    this.missing = this.#place(manifest, placements);
    this.#selector = new LevelSelector([...this.#buildings.values()]);
  }

  /** Picks each building's level for this camera, and fetches what is lacking. Call it before each frame. */
  update(camera: Camera): void {
    this.updateWorldMatrix(true, false);
    camera.updateWorldMatrix(true, false);
    this.#selector.update(camera, this.matrixWorld, this.detail);
    this.#site.batches.inheritSettings();
  }

  /** Resolves when all that has been asked for so far has arrived or failed. */
  idle(): Promise<void> {
    return this.#site.downloads.idle();
  }

  /** Whether the placement has a model and a size, and so is drawn. */
  has(placement: P): boolean {
    return this.#buildings.has(placement);
  }

  /** The level that is drawn now, 0 being the finest. Undefined while there is none. */
  levelOf(placement: P): number | undefined {
    return this.#buildings.get(placement)?.shown;
  }

  /** The placement that a raycaster's hit belongs to. Undefined for a hit on anything else. */
  placementOf(hit: Intersection | undefined): P | undefined {
    return hit?.batchId === undefined ? undefined : this.#site.batches.ownerOf(hit.object, hit.batchId);
  }

  /** Multiplies one building's colour. `null` removes the tint. */
  setTint(placement: P, color: ColorRepresentation | null): void {
    this.#buildings.get(placement)?.setTint(color ?? 0xffffff);
  }

  /** Gives one building a material of its own. `null` returns it to the default. */
  setMaterial(placement: P, material: MaterialChoice | null): void {
    const building = this.#buildings.get(placement);
    if (!building) return;
    building.material = material === null ? undefined : this.#materials.get(material);
    building.refresh();
  }

  /** Changes the material of every building that has none of its own. */
  setDefaultMaterial(material: MaterialChoice): void {
    this.#site.material = this.#materials.get(material);
    for (const building of this.#buildings.values()) building.refresh();
  }

  /** Leaves the scene, stops loading and frees all that this object made. Your own materials stay yours. */
  dispose(): void {
    this.removeFromParent();
    this.#site.downloads.abort();
    this.#site.batches.dispose();
    this.#materials.dispose();
    this.#buildings.clear();
    this.#selector = new LevelSelector([]);
  }

  #place(manifest: Manifest, placements: Iterable<P>): World["missing"] {
    const missing = { models: new Set<string>(), sizes: new Set<string>() };
    const models = new Map<ModelEntry, Model<P>>();
    for (const placement of new Set(placements)) {
      checkPlacement(placement);
      const poi = manifest.find(placement.name);
      const entry = poi && manifest.drawnModel(poi);
      if (!entry || !poi.size) {
        (entry ? missing.sizes : missing.models).add(placement.name);
        continue;
      }
      const model = models.get(entry) ?? new Model(this.#site, entry);
      models.set(entry, model);
      const matrix = placementMatrix(placement, poi, poi.size);
      const box = modelBounds(entry).applyMatrix4(matrix);
      this.bounds.union(box);
      this.#buildings.set(placement, new Building(placement, model, matrix, box.getCenter(new Vector3())));
    }
    return missing;
  }
}

/** Opens a pack's manifest.json and places its models. They are fetched as `World.update` finds a need. */
export async function loadWorld<P extends Placement>(
  manifestUrl: URL | string,
  placements: Iterable<P>,
  options: WorldOptions = {},
): Promise<World<P>> {
  return new World(await Manifest.load(manifestUrl), placements, options);
}

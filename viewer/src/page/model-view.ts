import { Mesh, Vector3, type Material } from "three";
import { Downloads } from "../downloads.js";
import { loadLevel } from "../level-file.js";
import type { Manifest, ModelEntry } from "../manifest.js";
import { modelBounds } from "../placement.js";
import { count, element, setText } from "./dom.js";
import { footprintEdges, Footprints } from "./footprints.js";
import type { Stage } from "./stage.js";
import { reportTo, type View } from "./view.js";

const FOOTPRINT_COLOR = 0xffd866;

function describe(poi: ModelEntry, model: ModelEntry | undefined): string {
  const size = poi.size ? `${poi.size.join(" × ")} blocks` : "size unknown";
  if (!model) return `${size}, no model`;
  return model === poi ? size : `${size}, drawn as ${poi.override ?? ""}`;
}

/** One POI, at the level that the picker names. */
export class ModelView implements View {
  readonly #mesh = new Mesh();
  readonly #picker = element("level", HTMLSelectElement);
  readonly #footprint: Footprints;
  readonly #downloads: Downloads;

  constructor(
    stage: Stage,
    private readonly manifest: Manifest,
    poi: ModelEntry,
  ) {
    this.#downloads = new Downloads(reportTo(stage));
    const model = manifest.drawnModel(poi);
    setText("details", describe(poi, model));

    const edges = footprintEdges(poi);
    const bounds = modelBounds(model ?? poi);
    for (const point of edges) bounds.expandByPoint(point);
    this.#footprint = new Footprints(edges, FOOTPRINT_COLOR);
    stage.scene.add(this.#footprint);
    stage.frame(bounds, new Vector3(0.7, 0.55, 1));
    if (!model) return;

    stage.scene.add(this.#mesh);
    this.#picker.append(
      ...model.levels.map(
        ({ path, triangles }, index) => new Option(`${index}: ${count(triangles, "triangle")}`, path),
      ),
    );
    this.#picker.onchange = this.#showPickedLevel;
    this.#showPickedLevel();
  }

  setMaterial(material: Material): void {
    this.#mesh.material = material;
  }

  close(): void {
    this.#downloads.abort();
    this.#mesh.removeFromParent().geometry.dispose();
    this.#footprint.close();
    this.#picker.replaceChildren();
  }

  readonly #showPickedLevel = (): void => {
    const path = this.#picker.value;
    const isPicked = (): boolean => this.#picker.value === path;
    setText("progress", "Loading");
    this.#mesh.visible = false;
    this.#downloads.request({
      rank: 0,
      isNeeded: isPicked,
      run: async (signal) => {
        const { geometry, bytes } = await loadLevel(this.manifest.url, path, signal);
        if (isPicked()) {
          this.#mesh.geometry.dispose();
          this.#mesh.geometry = geometry;
          this.#mesh.visible = true;
        }
        return bytes;
      },
    });
  };
}

import { Box3, Box3Helper, Group, Mesh, Vector3 } from "three";
import { Downloads } from "../downloads.js";
import { loadLevel } from "../level-file.js";
import type { Manifest, ModelEntry, Triple } from "../manifest.js";
import { Materials, type MaterialChoice } from "../materials.js";
import { MESH_BOTTOM, modelBounds } from "../placement.js";
import { count, element, setText, showError } from "./dom.js";
import type { Stage } from "./stage.js";
import { showProgress, type View } from "./view.js";

/** The prefab's outline at ground level. */
function footprint([x, , z]: Triple, yOffset = 0): Box3Helper {
  const corner = new Vector3(-Math.floor(x / 2), MESH_BOTTOM - yOffset, Math.floor(z / 2));
  return new Box3Helper(new Box3().setFromPoints([corner, corner.clone().add(new Vector3(x, 0, -z))]), 0xffd866);
}

function describe(poi: ModelEntry, model: ModelEntry | undefined): string {
  const size = poi.size ? `${poi.size.join(" × ")} blocks` : "size unknown";
  if (!model) return `${size}, no model`;
  return model === poi ? size : `${size}, drawn as ${poi.override ?? ""}`;
}

/** One POI, at the level that the picker names. */
export class ModelView implements View {
  readonly #group = new Group();
  readonly #mesh = new Mesh();
  readonly #picker = element("level", HTMLSelectElement);
  readonly #outline: Box3Helper | undefined;
  readonly #downloads: Downloads;
  readonly #materials: Materials;

  constructor(
    stage: Stage,
    private readonly manifest: Manifest,
    poi: ModelEntry,
  ) {
    this.#downloads = new Downloads({
      onProgress: (progress) => {
        showProgress(progress);
        stage.redraw();
      },
      onError: showError,
    });
    this.#materials = new Materials(manifest, this.#downloads);
    const model = manifest.drawnModel(poi);
    setText("details", describe(poi, model));
    if (!model) return;

    this.#outline = poi.size && footprint(poi.size, poi.yOffset);
    const bounds = modelBounds(model);
    if (this.#outline) {
      this.#group.add(this.#outline);
      bounds.union(this.#outline.box);
    }
    stage.scene.add(this.#group.add(this.#mesh));
    stage.frame(bounds, new Vector3(0.7, 0.55, 1), false);

    this.#picker.append(
      ...model.levels.map(
        ({ path, triangles }, index) => new Option(`${index}: ${count(triangles, "triangle")}`, path),
      ),
    );
    this.#picker.onchange = () => {
      this.#showPickedLevel();
    };
    this.#showPickedLevel();
  }

  setMaterial(material: MaterialChoice): void {
    this.#mesh.material = this.#materials.get(material);
  }

  close(): void {
    this.#downloads.abort();
    this.#group.removeFromParent();
    this.#mesh.geometry.dispose();
    this.#outline?.dispose();
    this.#materials.dispose();
    this.#picker.replaceChildren();
  }

  #showPickedLevel(): void {
    const path = this.#picker.value;
    const isPicked = (): boolean => this.#picker.value === path;
    setText("progress", "Loading");
    this.#mesh.visible = false;
    this.#downloads.request({
      rank: 0,
      isNeeded: () => true,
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
  }
}

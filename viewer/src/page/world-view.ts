import { Vector3, type Material } from "three";
import type { Manifest } from "../manifest.js";
import { placementMatrix, type Placement } from "../placement.js";
import { World } from "../world.js";
import { count, element, setText } from "./dom.js";
import { footprintEdges, Footprints } from "./footprints.js";
import type { Stage } from "./stage.js";
import { reportTo, type View } from "./view.js";

const HOVER_TINT = 0xffc060;
const FOOTPRINT_COLOR = 0x4a5868;
const APPROACH_METRES = 120;

function placedFootprint(manifest: Manifest, placement: Placement): Vector3[] {
  const poi = manifest.find(placement.name);
  if (!poi?.size) return [];
  const matrix = placementMatrix(placement, poi, poi.size);
  return footprintEdges(poi).map((point) => point.applyMatrix4(matrix));
}

const medianHeight = (points: Vector3[]): number | undefined =>
  Float64Array.from(points, ({ y }) => y).sort()[points.length >> 1];

/** The whole world. Pointing at a building names it, and a double click goes there. */
export class WorldView implements View {
  readonly #world: World;
  readonly #footprints: Footprints;
  readonly #listening = new AbortController();
  readonly #summary: string;
  #hovered: Placement | undefined;

  constructor(
    private readonly stage: Stage,
    manifest: Manifest,
    placements: Placement[],
  ) {
    const world = new World(manifest, placements, reportTo(stage));
    this.#world = world;
    const edges = placements.flatMap((placement) => placedFootprint(manifest, placement));
    this.#footprints = new Footprints(edges, FOOTPRINT_COLOR);
    stage.scene.add(world, this.#footprints);
    stage.frame(world.bounds, new Vector3(0, 1, 0.7), medianHeight(edges));
    stage.beforeDraw = () => {
      world.detail = stage.canvas.height / 1080;
      world.update(stage.camera);
    };

    const drawn = placements.filter((placement) => world.has(placement)).length;
    this.#summary = `${drawn.toLocaleString("en")} of ${count(placements.length, "placement")}. Double-click to go near.`;
    setText("details", this.#summary);
    this.#listMissing();
    const options = { signal: this.#listening.signal };
    stage.canvas.addEventListener("pointermove", this.#hover, options);
    stage.canvas.addEventListener("pointerleave", this.#hover, options);
    stage.canvas.addEventListener("dblclick", this.#approach, options);
  }

  setMaterial(material: Material): void {
    this.#world.setDefaultMaterial(material);
  }

  close(): void {
    this.#listening.abort();
    this.#world.dispose();
    this.#footprints.close();
    this.stage.beforeDraw = () => undefined;
    element("missing", HTMLDetailsElement).hidden = true;
  }

  #listMissing(): void {
    const { models, sizes } = this.#world.missing;
    const lines = [...[...models].map((name) => `${name}: no model`), ...[...sizes].map((name) => `${name}: no size`)];
    element("missing", HTMLDetailsElement).hidden = lines.length === 0;
    setText("missing-count", `${count(lines.length, "name")} not drawn`);
    setText("missing-names", lines.sort().join("\n"));
  }

  readonly #hover = (event: PointerEvent): void => {
    if (event.buttons !== 0) return;
    const hit = event.type === "pointerleave" ? undefined : this.stage.pick(event, this.#world);
    const placement = this.#world.placementOf(hit);
    if (placement === this.#hovered) return;
    if (this.#hovered) this.#world.setTint(this.#hovered, null);
    if (placement) this.#world.setTint(placement, HOVER_TINT);
    this.#hovered = placement;
    setText(
      "details",
      placement ? `${placement.name} at ${placement.x}, ${placement.y}, ${placement.z}` : this.#summary,
    );
    this.stage.redraw();
  };

  readonly #approach = (event: MouseEvent): void => {
    const hit = this.stage.pick(event, this.#world);
    if (hit) this.stage.approach(hit.point, APPROACH_METRES);
  };
}

import { MeshBasicMaterial } from "three";
import { Downloads } from "../downloads.js";
import { Manifest } from "../manifest.js";
import { Materials, type MaterialChoice } from "../materials.js";
import { fetchOk } from "../pack-files.js";
import type { Placement } from "../placement.js";
import { parsePrefabs } from "../prefabs-xml.js";
import { count, element, setText, showError } from "./dom.js";
import { ModelView } from "./model-view.js";
import { Stage } from "./stage.js";
import type { View } from "./view.js";
import { WorldView } from "./world-view.js";

const search = element("search", HTMLInputElement);
const list = element("pois", HTMLSelectElement);
const worldButton = element("world", HTMLButtonElement);
const materialPicker = element("material", HTMLSelectElement);
const wireframe = element("wireframe", HTMLInputElement);
const wireframeMaterial = new MeshBasicMaterial({ color: 0xffffff, wireframe: true });

async function loadPlacements(): Promise<Placement[] | undefined> {
  const response = await fetchOk("prefabs.xml");
  return response.status === 204 ? undefined : parsePrefabs(await response.blob());
}

function listMatches(names: string[]): void {
  const words = search.value.toLowerCase().split(/\s+/);
  const matches = names.filter((name) => words.every((word) => name.toLowerCase().includes(word)));
  const picked = list.value;
  list.replaceChildren(...matches.map((name) => new Option(name, name, false, name === picked)));
  setText(
    "matches",
    matches.length === names.length ? count(names.length, "POI") : `${matches.length} of ${names.length}`,
  );
}

async function start(): Promise<void> {
  const stage = new Stage(element("canvas", HTMLCanvasElement));
  const manifest = await Manifest.load("pack/manifest.json");
  // The views share these, so that the atlas is fetched and decoded once.
  const materials = new Materials(manifest, new Downloads({ onProgress: stage.redraw, onError: showError }));
  let view: View | undefined;

  function applyMaterial(): void {
    view?.setMaterial(wireframe.checked ? wireframeMaterial : materials.get(materialPicker.value as MaterialChoice));
    stage.redraw();
  }

  /** The address names the POI, so that a reload after a new pack comes back to it. */
  function show(poi: string | undefined, open: () => View): void {
    history.replaceState(null, "", poi === undefined ? location.pathname : `?${new URLSearchParams({ poi })}`);
    view?.close();
    element("errors", HTMLUListElement).replaceChildren();
    setText("title", poi ?? "Whole world");
    setText("progress", "");
    view = open();
    applyMaterial();
  }

  function showPickedPoi(): void {
    const poi = manifest.models.get(list.value);
    if (poi) show(list.value, () => new ModelView(stage, manifest, poi));
  }

  const names = [...manifest.models.keys()].sort(new Intl.Collator("en", { numeric: true }).compare);
  listMatches(names);
  search.oninput = () => {
    listMatches(names);
  };
  search.onkeydown = ({ key }) => {
    if (key !== "Enter" && key !== "ArrowDown") return;
    list.selectedIndex = 0;
    list.focus();
    showPickedPoi();
    return false;
  };
  list.onchange = showPickedPoi;
  if (manifest.atlas) materialPicker.append(new Option("Atlas textures", "atlas", true, true));
  materialPicker.onchange = wireframe.onchange = applyMaterial;

  // A bad world is reported, and the pack can still be browsed.
  const placements = await loadPlacements().catch((error: unknown) => error as Error);
  if (Array.isArray(placements)) {
    worldButton.hidden = false;
    worldButton.onclick = () => {
      list.selectedIndex = -1;
      show(undefined, () => new WorldView(stage, manifest, placements));
    };
  }
  list.value = new URLSearchParams(location.search).get("poi") ?? "";
  if (list.selectedIndex < 0 && !worldButton.hidden) {
    worldButton.click();
  } else {
    list.selectedIndex = Math.max(list.selectedIndex, 0);
    showPickedPoi();
  }
  if (placements instanceof Error) showError(placements);
}

start().catch(showError);

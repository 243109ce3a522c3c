import { fetchOk, fileError } from "./pack-files.js";

const MANIFEST_VERSION = 1;

export type Triple = readonly [number, number, number];

export interface LevelEntry {
  readonly path: string;
  readonly triangles: number;
  readonly screenSize?: number;
}

export interface ModelEntry {
  readonly levels: readonly LevelEntry[];
  readonly bounds?: { readonly min: Triple; readonly max: Triple };
  readonly size?: Triple;
  readonly yOffset?: number;
  readonly distantYOffset?: number;
  readonly override?: string;
}

export interface AtlasTexture {
  readonly color: Triple;
  readonly layer: number;
  readonly width: number;
  readonly height: number;
}

export interface AtlasImage {
  readonly path: string;
  readonly layerSize: number;
  readonly layers: number;
  readonly columns: number;
}

export interface AtlasEntry {
  readonly textures: Readonly<Record<string, AtlasTexture>>;
  readonly image?: AtlasImage;
}

interface ManifestJson {
  readonly version?: unknown;
  readonly models?: Readonly<Record<string, ModelEntry>>;
  readonly atlas?: AtlasEntry;
}

/** As in `pack`: by way of upper case, which joins Greek's two small sigmas, but "ß" does not become "ss". */
function foldLetter(letter: string): string {
  const upper = letter.toUpperCase();
  return (upper.length === letter.length ? upper : letter).toLowerCase();
}

const foldName = (name: string): string => Array.from(name.normalize(), foldLetter).join("");

const isTriple = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 3 && value.every(Number.isFinite);

const isLevel = (level: Partial<LevelEntry> | null, index: number): boolean =>
  typeof level?.path === "string" && (index === 0 || Number(level.screenSize) > 0);

/** Names the field that would otherwise turn into a silently misplaced or missing building. */
function badField(model: Partial<ModelEntry> | null): string | undefined {
  if (!Array.isArray(model?.levels) || !model.levels.every(isLevel)) return "levels";
  if (model.levels.length > 0 && !(isTriple(model.bounds?.min) && isTriple(model.bounds?.max))) return "bounds";
  if (model.size !== undefined && !isTriple(model.size)) return "size";
  if (typeof (model.override ?? "") !== "string") return "override";
  return (["yOffset", "distantYOffset"] as const).find((field) => !Number.isFinite(model[field] ?? 0));
}

export class Manifest {
  /** A Map, because a POI may be called `__proto__` or `constructor`. */
  readonly models: ReadonlyMap<string, ModelEntry>;
  readonly atlas: AtlasEntry | undefined;
  readonly #byFoldedName = new Map<string, ModelEntry>();

  private constructor(
    readonly url: string,
    json: ManifestJson | null,
  ) {
    if (typeof json?.version === "number" && json.version > MANIFEST_VERSION) {
      throw new Error(
        `manifest version ${json.version} is newer than this viewer reads (${MANIFEST_VERSION}); update poi2gltf-viewer`,
      );
    }
    if (json?.version !== MANIFEST_VERSION || !json.models) throw new Error("not a poi2gltf manifest");
    this.models = new Map(Object.entries(json.models));
    this.atlas = json.atlas;
    for (const [name, model] of this.models) {
      const field = badField(model);
      if (field) throw new Error(`model "${name}" has no valid "${field}"`);
      this.#byFoldedName.set(foldName(name), model);
    }
  }

  static async load(url: URL | string): Promise<Manifest> {
    try {
      const response = await fetchOk(url);
      return new Manifest(response.url, (await response.json()) as ManifestJson | null);
    } catch (cause) {
      throw fileError(url, cause);
    }
  }

  /** Finds a POI as the game does: ignoring case. */
  find(name: string): ModelEntry | undefined {
    return this.models.get(name) ?? this.#byFoldedName.get(foldName(name));
  }

  /** The model that is drawn for a POI: its override's if the pack has that, else its own. */
  drawnModel(poi: ModelEntry): ModelEntry | undefined {
    const standIn = poi.override === undefined ? undefined : this.find(poi.override);
    return [standIn, poi].find((model) => model?.levels.length);
  }
}

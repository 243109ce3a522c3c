import { MeshLambertMaterial, type Material } from "three";
import { createAtlasMaterial } from "./atlas-material.js";
import type { Downloads } from "./downloads.js";
import type { Manifest } from "./manifest.js";
import { PatchedMaterial } from "./patched-material.js";

/** One colour, a colour per atlas id, the game's textures, or a material of your own. */
export type MaterialChoice = "solid" | "id" | "atlas" | Material;

/** Dark enough not to clip under a directional light of intensity 5. */
const SOLID_COLOR = 0xb8b0a4;

function createIdMaterial(): Material {
  const declarations = "varying vec3 vIdColor;";
  return new PatchedMaterial({
    vertexDeclarations: `attribute float _atlas_id; ${declarations}`,
    // Steps of the golden ratio keep the hues of neighbouring ids far apart.
    vertex: /* glsl */ `
      vec3 wheel = 0.5 + 0.5 * cos(PI2 * (fract(_atlas_id * 0.618034) + vec3(0.0, 1.0, 2.0) / 3.0));
      vIdColor = _atlas_id < 0.0 ? NEUTRAL : (0.1 + 0.5 * wheel * wheel) * (0.55 + 0.45 * fract(_atlas_id * 0.414214));`,
    fragmentDeclarations: declarations,
    fragment: "diffuseColor.rgb *= vIdColor;",
  });
}

/** Makes each built-in material once, when it is first asked for, and owns it. */
export class Materials {
  readonly #made = new Map<string, Material>();

  constructor(
    private readonly manifest: Manifest,
    private readonly downloads: Downloads,
  ) {}

  get(choice: MaterialChoice): Material {
    if (typeof choice !== "string") return choice;
    const material = this.#made.get(choice) ?? this.#create(choice);
    this.#made.set(choice, material);
    return material;
  }

  dispose(): void {
    for (const material of this.#made.values()) material.dispose();
    this.#made.clear();
  }

  #create(name: string): Material {
    const { atlas, url } = this.manifest;
    switch (name) {
      case "solid":
        return new MeshLambertMaterial({ color: SOLID_COLOR, flatShading: true });
      case "id":
        return createIdMaterial();
      case "atlas":
        if (!atlas) throw new Error(`${url}: the pack has no atlas; make it with "poi2gltf pack --atlas"`);
        return createAtlasMaterial(url, atlas, this.downloads);
      default:
        throw new Error(`unknown material "${name}"; use "solid", "id", "atlas" or a three.js material`);
    }
  }
}

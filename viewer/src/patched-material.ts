import { MeshLambertMaterial, type IUniform, type WebGLProgramParametersWithUniforms } from "three";

export interface ShaderPatch {
  readonly uniforms?: Record<string, IUniform>;
  readonly vertexDeclarations: string;
  /** May use `NEUTRAL`, the colour of an unknown id. */
  readonly vertex: string;
  readonly fragmentDeclarations: string;
  /** Multiplies `diffuseColor`. */
  readonly fragment: string;
}

/** sRGB 0.5, in linear light. */
const NEUTRAL = "const vec3 NEUTRAL = vec3(0.214);";

const insertAfter = (source: string, chunk: string, code: string): string =>
  source.replace(`#include <${chunk}>`, `$&\n${code}\n`);

/** A flat-shaded Lambert material with a colour of its own making, so lights, fog, shadows and tints all apply. */
export class PatchedMaterial extends MeshLambertMaterial {
  constructor(private readonly patch: ShaderPatch) {
    super({ flatShading: true });
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    const { uniforms, vertexDeclarations, vertex, fragmentDeclarations, fragment } = this.patch;
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = insertAfter(shader.vertexShader, "common", `${NEUTRAL}\n${vertexDeclarations}`);
    shader.vertexShader = insertAfter(shader.vertexShader, "begin_vertex", vertex);
    shader.fragmentShader = insertAfter(shader.fragmentShader, "common", fragmentDeclarations);
    shader.fragmentShader = insertAfter(shader.fragmentShader, "color_fragment", fragment);
  }

  override customProgramCacheKey(): string {
    return this.patch.vertex;
  }
}

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
const program = process.env.POI2GLTF ?? join(repository, "build/release/poi2gltf");

/** Runs the real converter, and returns its standard output. */
export const poi2gltf = (...args) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

/** Packs a folder, and returns the manifest. */
export function pack(input, output, ...options) {
  poi2gltf("pack", input, "-o", output, ...options);
  return JSON.parse(readFileSync(join(output, "manifest.json"), "utf8"));
}

/** Packs a folder, then spreads the switches out: those that `pack` measures may lie close together, or coincide. */
export function packWithWideSwitches(input, output, ...options) {
  const manifest = pack(input, output, ...options);
  for (const { levels } of Object.values(manifest.models)) {
    levels.slice(1).forEach((level, i) => (level.screenSize = 0.4 / 4 ** i));
  }
  writeFileSync(join(output, "manifest.json"), JSON.stringify(manifest));
  return manifest;
}

/** Makes a pack's manifest list `model` alone, under `length` names. Returns the names. */
export function repeatModel(folder, model, length) {
  const names = Array.from({ length }, (_, i) => `copy_${i}`);
  const models = Object.fromEntries(names.map((name) => [name, model]));
  writeFileSync(join(folder, "manifest.json"), JSON.stringify({ version: 1, models }));
  return names;
}

/** A folder that goes away with the process. Returns a function that joins names to it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "poi2gltf-viewer-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return (...names) => join(folder, ...names);
}

#!/usr/bin/env node
import { stat } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { basename, dirname, join } from "node:path";
import { serve } from "./server.js";

const PREFERRED_PORT = 7160;
const USAGE = `Usage: poi2gltf-view PACK [prefabs.xml]

Shows a folder made by "poi2gltf pack" in the browser, and the whole world when one is given.`;

async function requireFile(path: string, hint: string): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`${path}: no such file; ${hint}`);
}

async function view(packOrManifest: string, prefabs: string | undefined): Promise<void> {
  const pack = basename(packOrManifest) === "manifest.json" ? dirname(packOrManifest) : packOrManifest;
  await requireFile(join(pack, "manifest.json"), 'PACK is a folder made by "poi2gltf pack"');
  if (prefabs !== undefined) await requireFile(prefabs, "give a world's prefabs.xml");
  const server = await serve({ pack, prefabs }, PREFERRED_PORT).catch(() => serve({ pack, prefabs }, 0));
  console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops the server)`);
}

const args = process.argv.slice(2);
const [pack, prefabs] = args;
if (args.includes("--help") || args.includes("-h")) {
  console.log(USAGE);
} else if (pack === undefined || args.length > 2 || args.some((arg) => arg.startsWith("-"))) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  await view(pack, prefabs).catch((error: unknown) => {
    console.error(`poi2gltf-view: ${(error as Error).message}`);
    process.exitCode = 1;
  });
}

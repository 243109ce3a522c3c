import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { launchBrowser, openRig } from "./support/browser.js";
import { pack, repository, scratch } from "./support/converter.js";
import { box, prefabsXml, writePoi } from "./support/pois.js";
import { assertNear } from "./support/suite.js";

const viewerFolder = join(repository, "viewer");
const manual = readFileSync(join(repository, "docs/viewer.md"), "utf8");
const codeUnder = (heading) => manual.split(`\n## ${heading}\n`)[1].match(/```js\n(.*?)```/s)[1];

describe("the package, installed from its tarball, with the code of docs/viewer.md", () => {
  const path = scratch();
  // A slab with a post 20 m high on its south-west corner.
  const faces = [...box([-20, 4, -10], [20, 6, 10], 1), ...box([-20, 6, -10], [-12, 24, -2], 2)];
  writePoi(path("pois"), "Depot", faces, { PrefabSize: "40, 20, 20", YOffset: -1 });
  const { models } = pack(path("pois"), path("pack"));
  const depot = { name: "depot", x: 400, y: 61, z: -800, rotation: 1, yIsGroundLevel: true };
  writeFileSync(path("prefabs.xml"), prefabsXml([depot]));

  let server;
  let browser;
  let origin;
  before(async () => {
    const npm = (cwd, ...args) => execFileSync("npm", [...args, "--ignore-scripts"], { cwd, encoding: "utf8" });
    const tarball = npm(viewerFolder, "pack", "--silent", "--pack-destination", path()).trim();
    mkdirSync(path("app"));
    writeFileSync(path("app/package.json"), '{ "type": "module" }');
    const peers = ["three", "@types/three"].map((name) => join(viewerFolder, "node_modules", name));
    npm(path("app"), "install", "--offline", "--install-links=false", path(tarball), ...peers);

    // The installed server gives out the installed modules, so the browser runs nothing from the checkout.
    const program = path("app/node_modules/.bin/poi2gltf-view");
    server = spawn(program, [path("pack"), path("prefabs.xml")], { stdio: ["ignore", "pipe", "inherit"] });
    origin = String(await once(server.stdout, "readable").then(() => server.stdout.read())).match(/http:\S+\d/)[0];
    browser = await launchBrowser();
  });
  after(async () => {
    server?.kill();
    await browser?.close();
  });

  it("resolves by name, with its types", () => {
    const source = `import { loadWorld } from "poi2gltf-viewer";
      export async function tier() {
        const world = await loadWorld("manifest.json", [{ name: "a", x: 0, y: 0, z: 0, tier: 3 }]);
        // @ts-expect-error: there is no such material
        world.setDefaultMaterial("marble");
        const tier: number | undefined = world.placementOf(undefined)?.tier;
        return tier;
      }
      console.log(typeof loadWorld);`;
    writeFileSync(path("app/main.ts"), source);
    const node = (...args) => execFileSync(process.execPath, args, { cwd: path("app"), encoding: "utf8" });
    node(
      join(viewerFolder, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--skipLibCheck",
      "main.ts",
    );
    assert.equal(node("main.js"), "function\n");
  });

  it("runs the first example", async () => {
    const page = await openRig(browser, origin, {
      "example.js": `import { Rig } from "/rig.js";
        export const rig = new Rig().look([410, 60, -780], [0, 100, 0]);
        const { scene, camera, renderer } = rig;
        ${codeUnder("Show a world")}`,
    });
    const { triangles } = models.Depot.levels[0];
    await page.waitForFunction((triangles) => window.rig.renderer.info.render.triangles === triangles, triangles);
    assert.deepEqual(page.faults, []);
    await page.close();
  });

  it("runs the terrain viewer recipe", async () => {
    const page = await openRig(browser, origin, { "recipe.js": codeUnder("The terrain viewer recipe") });
    const seen = await page.evaluate(async (depot) => {
      const rig = new Rig().useTerrainViewerLights();
      const prefabs = [depot, { name: "no_mesh", x: 0, y: 0, z: 0 }];
      // This width makes s = 4.
      const { buildings, boxed } = await window.addBuildings(rig.scene, prefabs, 8193);
      rig.world = buildings;
      await rig.look([410 / 4, 15, -780 / 4], [0, 50, 0], 20).settle();
      const hit = rig.hitAt(417 / 4, -797 / 4);
      return {
        boxed: boxed.map(({ name }) => name),
        name: buildings.placementOf(hit).name,
        top: hit.point.y,
        area: rig.coveredColors().length / 100,
        brightness: rig.colorAt([410 / 4, 15, -780 / 4])[0],
      };
    }, depot);
    assert.deepEqual([seen.boxed, seen.name, page.faults], [["no_mesh"], "depot", []]);
    // The post's top is at 61 - 1 + 20 in the game, and the terrain viewer draws y at (y - 1) / s.
    assertNear([seen.top, seen.area], [79 / 4, (40 * 20) / 16], 0.01);
    assert.ok(seen.brightness > 120);
  });
});

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { before, describe, it } from "node:test";
import { poi2gltf, repository, scratch } from "./support/converter.js";
import { box, writePoi } from "./support/pois.js";
import { browserSuite } from "./support/suite.js";

describe("convert's output in a bare GLTFLoader, under the terrain viewer's lights", () => {
  const path = scratch();
  // An L whose long arm runs north and whose short arm runs east.
  writePoi(path("pois"), "ell", [...box([0, 4, 0], [2, 6, 8], 1), ...box([2, 4, 0], [5, 6, 2], 2)]);
  poi2gltf("convert", path("pois/ell.mesh"), "-o", path("ell.glb"));
  poi2gltf("convert", path("pois/ell.mesh"), "-o", path("#1 é 100%.gltf"));
  poi2gltf("convert", join(repository, "samples"), "-o", path("samples"));
  const suite = browserSuite(path());
  const { run } = suite;
  // The page's server gives out a pack's kinds of file only.
  const fileOf = (route) => path(decodeURIComponent(new URL(route.request().url()).pathname.slice("/pack/".length)));
  before(() => suite.page.route("**/*.{gltf,bin}", (route) => route.fulfill({ path: fileOf(route) })));

  for (const file of ["ell.glb", "#1 é 100%.gltf"]) {
    it(`draws ${file} whole, unmirrored and flat-shaded`, async () => {
      const seen = await run(async (file) => {
        const rig = new Rig().useTerrainViewerLights();
        rig.scene.add(await loadBare(file));
        const counts = rig.look([0, 6, 0], [0, 50, 0], 20).draw();
        const covered = rig.coveredColors().length;
        const [north, south, east, west] = [
          [1, 6, 7],
          [1, 6, -7],
          [4, 6, 1],
          [-4, 6, 1],
        ].map((p) => rig.colorAt(p));
        rig.look([1, 5, 4], [-50, 0, 0], 20).draw();
        return { counts, covered, north, south, east, west, shaded: rig.colorAt([0, 5, 4]) };
      }, file);
      assert.deepEqual(seen.counts, { triangles: 24, calls: 1 });
      assert.equal(seen.covered, (2 * 8 + 3 * 2) * 10 * 10);
      assert.deepEqual([seen.south, seen.west], [null, null]);
      assert.deepEqual(seen.north, seen.east);
      assert.ok(seen.north[0] > 120 && seen.north[0] < 255, `the roof is lit and not clipped: ${seen.north}`);
      assert.ok(seen.shaded[0] > 5 && seen.shaded[0] < 60, `the far wall has ambient light only: ${seen.shaded}`);
    });
  }

  it("draws every sample, lit", async () => {
    const files = readdirSync(path("samples"), { recursive: true }).filter((name) => name.endsWith(".glb"));
    assert.ok(files.length >= 3);
    for (const file of files) {
      const { covered, lit } = await run(async (file) => {
        const rig = new Rig().useTerrainViewerLights();
        const model = await loadBare(`samples/${file}`);
        rig.scene.add(model);
        const { center, radius } = new THREE.Box3().setFromObject(model).getBoundingSphere(new THREE.Sphere());
        rig.look([center.x, center.y, -center.z], [radius, radius, radius], radius * 2).draw();
        const colors = rig.coveredColors();
        return { covered: colors.length, lit: colors.filter(([red]) => red > 100).length };
      }, file);
      assert.ok(covered > 2000 && lit > covered * 0.8, `${file}: ${lit} of ${covered} pixels are lit`);
    }
  });
});

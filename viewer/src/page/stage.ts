import {
  Color,
  DirectionalLight,
  HemisphereLight,
  MathUtils,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Sphere,
  Vector2,
  Vector3,
  WebGLRenderer,
  type Box3,
  type Intersection,
  type Object3D,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { count, setText } from "./dom.js";

/** The share of the canvas that a framed box may fill. */
const FRAME_FILL = 0.95;

const corners = ({ min, max }: Box3): Vector3[] =>
  [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z))));

/** The canvas, its lights and its orbiting camera. It draws only when something has changed. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(45);
  beforeDraw: () => void = () => undefined;
  readonly #renderer: WebGLRenderer;
  readonly #controls: OrbitControls;
  readonly #subject = new Sphere();
  #drawScheduled = false;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true });
    const sun = new DirectionalLight(0xfff4e0, 3);
    sun.position.set(-0.5, 1, 0.8);
    this.scene.add(sun, new HemisphereLight(0xe4eeff, 0x7a7062, 1.9));
    this.scene.background = new Color(0x303a47);

    this.#controls = new OrbitControls(this.camera, canvas);
    this.#controls.zoomToCursor = true;
    this.#controls.zoomSpeed = 2;
    this.#controls.minDistance = 1;
    this.#controls.addEventListener("change", this.redraw);
    new ResizeObserver(this.redraw).observe(canvas);
  }

  readonly redraw = (): void => {
    if (this.#drawScheduled) return;
    this.#drawScheduled = true;
    requestAnimationFrame(() => {
      this.#drawScheduled = false;
      this.#draw();
    });
  };

  /** Fits `box` into the view, seen from `direction`. Given a `ground` height, it pans and zooms over that, as a map. */
  frame(box: Box3, direction: Vector3, ground?: number): void {
    if (box.isEmpty()) return;
    const { camera, canvas } = this;
    const { center } = box.getBoundingSphere(this.#subject);
    camera.position.addVectors(center, direction);
    camera.lookAt(center);

    const toView = camera.quaternion.clone().invert();
    const slopeY = Math.tan(MathUtils.degToRad(camera.fov / 2)) * FRAME_FILL;
    const slopeX = (slopeY * canvas.clientWidth) / canvas.clientHeight;
    const distances = corners(box).map((corner) => {
      const { x, y, z } = corner.sub(center).applyQuaternion(toView);
      return z + Math.max(Math.abs(x) / slopeX, Math.abs(y) / slopeY);
    });
    camera.position
      .copy(direction)
      .setLength(Math.max(...distances))
      .add(center);
    this.#controls.screenSpacePanning = ground === undefined;
    // Zooming ends at the target, so one in mid-air would keep the camera out of the streets.
    this.#controls.target.copy(center).addScaledVector(direction, ((ground ?? center.y) - center.y) / direction.y);
    this.#controls.update();
    this.redraw();
  }

  /** Turns to a point and comes within `distance` of it. */
  approach(point: Vector3, distance: number): void {
    const offset = new Vector3().subVectors(this.camera.position, point).clampLength(0, distance);
    this.camera.position.addVectors(point, offset);
    this.#controls.target.copy(point);
    this.#controls.update();
  }

  pick({ offsetX, offsetY }: MouseEvent, object: Object3D): Intersection | undefined {
    const { clientWidth, clientHeight } = this.canvas;
    const raycaster = new Raycaster();
    raycaster.setFromCamera(
      new Vector2((offsetX / clientWidth) * 2 - 1, 1 - (offsetY / clientHeight) * 2),
      this.camera,
    );
    return raycaster.intersectObject(object)[0];
  }

  #draw(): void {
    const { camera, canvas } = this;
    const size = new Vector2(canvas.clientWidth, canvas.clientHeight).multiplyScalar(devicePixelRatio).round();
    if (size.x !== canvas.width || size.y !== canvas.height) this.#renderer.setSize(size.x, size.y, false);
    // The depth range follows the camera, so that thin plates hold both in a street and over a whole world.
    camera.near = this.#controls.getDistance() / 100;
    camera.far = camera.position.distanceTo(this.#subject.center) + 2 * Math.max(this.#subject.radius, 1);
    camera.aspect = size.x / size.y;
    camera.updateProjectionMatrix();

    this.beforeDraw();
    this.#renderer.render(this.scene, camera);
    const { triangles, lines, calls } = this.#renderer.info.render;
    setText(
      "stats",
      `${triangles > 0 ? count(triangles, "triangle") : count(lines, "line")}, ${count(calls, "draw call")}`,
    );
  }
}

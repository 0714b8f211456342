// Draws what the simulation says. Nothing here feeds back into it.
import type { GameSimulation, NpcState, Vec3 } from 'navwright/sim';
import * as THREE from 'three';
import { Scenery } from './scenery.ts';

const TRACER_MS = 120;
const FIRE_GLOW = new THREE.Color('#ff5a00');
const CAMERA_OFFSET = new THREE.Vector3(0, 20, 12);
/** The camera's distance, in radii of the level, that has all of it in view. */
const OVERVIEW_RADII = 2;
const BOX = new THREE.BoxGeometry().translate(0, 0.5, 0);
const CYLINDER = new THREE.CylinderGeometry(0.5, 0.5).translate(0, 0.5, 0);
const BODY = new THREE.CapsuleGeometry(0.35, 1.1).translate(0, 0.9, 0);
const VISOR = new THREE.BoxGeometry(0.4, 0.15, 0.3).translate(0, 1.5, 0.3);

type Solid = THREE.Mesh<THREE.BufferGeometry, THREE.MeshLambertMaterial>;

const solid = (geometry: THREE.BufferGeometry, color: string): Solid =>
  Object.assign(new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color })), { castShadow: true });

export class View {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer = new THREE.WebGLRenderer({ antialias: true });
  private readonly camera = new THREE.PerspectiveCamera(45);
  private readonly scene = new THREE.Scene();
  private readonly scenery = new Scenery();
  private readonly player = solid(BODY, '#47d6b5');
  private readonly goal = solid(CYLINDER, '#ffd45e');
  /** NPCs, destructibles and gates, by id. */
  private readonly things = new Map<string, Solid>();

  constructor() {
    this.renderer.shadowMap.enabled = true;
    this.goal.scale.set(1.6, 0.1, 1.6);
    this.scene.background = new THREE.Color('#14171c');
    this.scene.add(this.scenery, this.player, this.goal);
    this.canvas = document.body.appendChild(this.renderer.domElement);
    const fit = (): void => {
      this.renderer.setSize(innerWidth, innerHeight);
      this.camera.aspect = innerWidth / innerHeight;
      this.camera.updateProjectionMatrix();
    };
    addEventListener('resize', fit);
    fit();
  }

  showLevel(obj: ArrayBuffer): void {
    this.scenery.load(obj);
  }

  showProps({ scenario }: GameSimulation): void {
    for (const thing of this.things.values()) thing.removeFromParent().material.dispose();
    this.things.clear();
    for (const spec of [...scenario.destructibles, ...scenario.gates]) {
      const thing = this.add(
        spec.id,
        solid('shape' in spec && spec.shape === 'cylinder' ? CYLINDER : BOX, spec.color),
      );
      thing.position.fromArray(spec.position);
      thing.scale.fromArray(spec.size);
      thing.rotation.y = THREE.MathUtils.degToRad(spec.rotation);
    }
  }

  showTracer(from: Vec3, to: Vec3): void {
    const line = new THREE.Line(
      new THREE.BufferGeometry().setFromPoints([new THREE.Vector3(...from), new THREE.Vector3(...to)]),
    );
    this.scene.add(line);
    setTimeout(() => line.removeFromParent().geometry.dispose(), TRACER_MS);
  }

  /** With `showsAll` the camera takes in the whole level, and otherwise it follows the player. */
  draw(sim: GameSimulation, player: Vec3, goal: Vec3 | undefined, showsAll: boolean): void {
    for (const npc of sim.npcs()) this.pose(npc);
    for (const { id, standing, fire } of sim.props()) {
      const thing = this.things.get(id);
      if (!thing) continue;
      thing.visible = standing;
      thing.material.emissive.copy(FIRE_GLOW).multiplyScalar(fire);
    }
    this.player.position.fromArray(player);
    this.goal.visible = goal !== undefined;
    if (goal) this.goal.position.fromArray(goal);
    const { center, radius } = this.scenery.bounds;
    const focus = showsAll ? center : this.player.position;
    const distance = showsAll ? OVERVIEW_RADII * radius : CAMERA_OFFSET.length();
    this.camera.position.copy(CAMERA_OFFSET).setLength(distance).add(focus);
    this.camera.lookAt(focus);
    this.renderer.render(this.scene, this.camera);
  }

  /** What is under the mouse. */
  pick({ clientX, clientY }: MouseEvent): { point: Vec3; id?: string } | undefined {
    const ray = new THREE.Raycaster();
    ray.setFromCamera(
      new THREE.Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight),
      this.camera,
    );
    const targets = [this.scenery.level, ...[...this.things.values()].filter((thing) => thing.visible)];
    const hit = ray.intersectObjects(targets, false).at(0);
    return hit && { point: hit.point.toArray(), id: hit.object.name || undefined };
  }

  private pose({ id, color, position, rotation, alive, crouching, alert }: NpcState): void {
    const body = this.things.get(id) ?? this.add(id, solid(BODY, color).add(solid(VISOR, '#20242b')));
    body.position.fromArray(position);
    body.rotation.set(alive ? 0 : -Math.PI / 2, THREE.MathUtils.degToRad(rotation), 0, 'YXZ');
    body.scale.y = crouching ? 0.6 : 1;
    body.material.emissive.setRGB(alive ? alert * 0.6 : 0, 0, 0);
  }

  private add(id: string, thing: Solid): Solid {
    thing.name = id;
    this.things.set(id, thing);
    this.scene.add(thing);
    return thing;
  }
}

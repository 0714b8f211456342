// The level and its light. Here a game of your own would load its models.
import * as THREE from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';

const SUN_DIRECTION = new THREE.Vector3(-4, 9, 3).normalize();
/** Degrees between two faces from which their edge is drawn. */
const CREASE = 30;

export class Scenery extends THREE.Group {
  readonly level = new THREE.Mesh(undefined, new THREE.MeshLambertMaterial({ color: '#9aa1ab' }));
  readonly bounds = new THREE.Sphere();
  private readonly edges = new THREE.LineSegments(
    undefined,
    new THREE.LineBasicMaterial({ color: '#343a44' }),
  );
  private readonly sun = new THREE.DirectionalLight('#fff4e0', 2);

  constructor() {
    super();
    this.level.castShadow = this.level.receiveShadow = this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(1024);
    this.add(
      this.level,
      this.edges,
      this.sun,
      this.sun.target,
      new THREE.HemisphereLight('#dfe8ff', '#404650'),
    );
  }

  load(obj: ArrayBuffer): void {
    const [{ geometry }] = new OBJLoader().parse(new TextDecoder().decode(obj)).children as THREE.Mesh[];
    for (const part of [this.level, this.edges]) part.geometry.dispose();
    this.level.geometry = geometry;
    this.edges.geometry = new THREE.EdgesGeometry(geometry, CREASE);
    new THREE.Box3().setFromObject(this.level).getBoundingSphere(this.bounds);
    this.aimSun();
  }

  private aimSun(): void {
    const { center, radius } = this.bounds;
    const { position, target, shadow } = this.sun;
    target.position.copy(center);
    position.copy(center).addScaledVector(SUN_DIRECTION, radius);
    const reach = { left: -radius, right: radius, bottom: -radius, top: radius, near: 0, far: 2 * radius };
    Object.assign(shadow.camera, reach).updateProjectionMatrix();
    shadow.normalBias = radius / 400;
  }
}

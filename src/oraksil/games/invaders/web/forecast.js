/**
 * The field a few ticks after the server's latest frame.
 *
 * A key reaches the server half a round trip late, so the page draws the moment at which it will
 * count. This only moves things along: the next frame replaces every guess.
 */

/** @typedef {{x: number, y: number}} Thing */
/** @typedef {Thing & {hit: boolean, out: boolean, lives: number, score: number, rapid: number, triple: number, shield: boolean, streak: number}} Ship */
/** @typedef {Thing & {speed: number}} Bullet */
/**
 * @typedef {object} View docs/invaders.md explains it.
 * @property {string} mode
 * @property {number} tick
 * @property {number} level
 * @property {string} phase
 * @property {number} ticks_left
 * @property {boolean} bonus_life
 * @property {number} score
 * @property {number} lives
 * @property {number} shots
 * @property {number} hits
 * @property {number} kills
 * @property {Ship[]} ships
 * @property {(Thing & {kind: string, alive: boolean})[]} enemies
 * @property {number} frame
 * @property {{heading: number, every: number, waited: number, down: number}} march
 * @property {Bullet[]} bullets
 * @property {(Thing & {alive: boolean}) | null} special
 * @property {Thing[]} bunkers
 * @property {(Thing & {kind: string})[]} drops
 * @property {(Bullet & {health: number, full_health: number}) | null} boss
 * @property {boolean} landed
 * @property {boolean} over
 * @property {number} [time_left] Only in a heat.
 */
/** @typedef {{sprites: Record<string, string[]>, colours: Record<string, string>, sizes: Record<string, number[]>, motion: Record<string, number>, points: Record<string, number>, hit_cost: number}} Supplies */

/** One ship that is flown from this page: the keys that were sent for it, and its gun. */
export class Pilot {
  /** @type {{tick: number, held: string[]}[]} Each counts from its tick on. */
  changes = [{ tick: -1, held: [] }];
  loadedAt = 0;

  /** @param {number} index Of its ship. */
  constructor(index) {
    this.index = index;
  }

  /** @param {number} tick */
  heldAt(tick) {
    return this.changes.findLast((change) => change.tick <= tick)?.held ?? [];
  }

  /**
   * @param {string[]} held
   * @param {number} now
   * @returns The change, if it is one. The server takes only one a tick.
   */
  hold(held, now) {
    const last = this.changes[this.changes.length - 1];
    if (String(held) === String(last.held)) return null;
    const change = { tick: Math.max(Math.floor(now), last.tick + 1), held };
    this.changes = [...this.changes.slice(-40), change];
    return change;
  }

  /**
   * A view does not tell when a gun is loaded, but a bullet that has just left it does.
   * @param {View} view
   * @param {Supplies} supplies
   */
  observe(view, { motion, sizes }) {
    const ship = view.ships[this.index];
    for (const { x, y, speed } of view.bullets) {
      const age = (y - ship.y) / speed;
      const drift = Math.abs(x - muzzleOf(ship, sizes));
      if (speed < 0 && age <= 3 && drift <= age * motion.ship)
        this.loadedAt = view.tick - age + reloadOf(ship, motion);
    }
  }
}

/** @type {(ship: Ship, sizes: Supplies["sizes"]) => number} */
const muzzleOf = (ship, sizes) => ship.x + (sizes.ship[0] - sizes.bullet[0]) / 2;
/** @type {(ship: Ship, motion: Supplies["motion"]) => number} */
const reloadOf = (ship, motion) => (ship.rapid ? motion.rapid_reload : motion.reload);

/**
 * @param {View} latest
 * @param {number} now A tick, with its fraction.
 * @param {Pilot[]} pilots
 * @param {Supplies} supplies
 */
export function forecast(latest, now, pilots, supplies) {
  const view = structuredClone(latest);
  const loadedAt = pilots.map((pilot) => pilot.loadedAt);
  for (let tick = latest.tick; tick < now; tick++) {
    const share = Math.min(1, now - tick);
    if (view.phase === "play") {
      for (const [index, pilot] of pilots.entries()) {
        const [ship, held] = [view.ships[pilot.index], pilot.heldAt(tick)];
        if (ship.hit) continue;
        steer(ship, held, share, supplies);
        if (held.includes("fire") && tick >= loadedAt[index])
          loadedAt[index] = tick + fire(view, ship, supplies);
      }
      fly(view, share, supplies);
      view.bullets = view.bullets.filter((bullet) => !strikes(bullet, view, supplies));
    }
    for (const bullet of view.bullets) bullet.y += bullet.speed * share;
    if (view.phase === "countdown" && --view.ticks_left === 0) view.phase = "play";
  }
  return view;
}

/** @type {(ship: Ship, held: string[], share: number, supplies: Supplies) => void} */
function steer(ship, held, share, { motion }) {
  const direction = Number(held.includes("right")) - Number(held.includes("left"));
  ship.x = Math.min(
    Math.max(ship.x + direction * motion.ship * share, motion.leftmost),
    motion.rightmost,
  );
}

/** @type {(view: View, ship: Ship, supplies: Supplies) => number} Returns the ticks to reload. */
function fire(view, ship, { motion, sizes }) {
  for (const wing of ship.triple ? [-1, 0, 1] : [0]) {
    view.bullets.push({
      x: muzzleOf(ship, sizes) + wing * motion.wing_span,
      y: ship.y,
      speed: motion.bullet,
    });
  }
  return reloadOf(ship, motion);
}

/** @type {(view: View, share: number, supplies: Supplies) => void} */
function fly({ special, boss, drops, enemies, march }, share, { motion, sizes }) {
  if (special?.alive) special.x += motion.special * share;
  if (boss)
    boss.x = Math.min(
      Math.max(boss.x + boss.speed * share, motion.left_wall),
      motion.right_wall - sizes.boss[0],
    );
  for (const drop of drops) drop.y += motion.drop * share;
  if (++march.waited < march.every) return;
  const isAtWall = enemies.some(({ x }) =>
    march.heading > 0 ? x + sizes.enemy[0] >= motion.right_wall : x <= motion.left_wall,
  );
  if (isAtWall && !march.down) return; // What it does there is for the server to say.
  for (const enemy of enemies) {
    if (march.down) enemy.y += motion.down_step;
    else enemy.x += march.heading * motion.side_step;
  }
  Object.assign(march, { waited: 0, down: Math.max(0, march.down - 1) });
}

/** @type {(bullet: Bullet, view: View, supplies: Supplies) => boolean} */
function strikes(bullet, view, { sizes }) {
  /** @type {(thing: Thing, size: number[]) => boolean} */
  const overlaps = ({ x, y }, [width, height]) =>
    x - sizes.bullet[0] < bullet.x &&
    bullet.x < x + width &&
    y - sizes.bullet[1] < bullet.y &&
    bullet.y < y + height;
  if (view.bunkers.some((block) => overlaps(block, sizes.block))) return true;
  if (bullet.speed > 0) return view.ships.some((ship) => !ship.out && overlaps(ship, sizes.ship));
  const { enemies, special, boss } = view;
  const struck =
    enemies.find((enemy) => enemy.alive && overlaps(enemy, sizes.enemy)) ??
    (special?.alive && overlaps(special, sizes.special) ? special : null);
  if (struck) struck.alive = false;
  return Boolean(struck || (boss && overlaps(boss, sizes.boss)));
}

"""The classic tick, with bunkers, landings, bosses, power-ups and streaks."""

from typing import ClassVar

from oraksil.core.game import TICKS_PER_SECOND
from oraksil.core.rng import Rng
from oraksil.games.invaders.rules.formation import ENEMY_HEIGHT, ENEMY_WIDTH
from oraksil.games.invaders.rules.levels import FIELD_HEIGHT, FIELD_TOP, FIELD_WIDTH, Level
from oraksil.games.invaders.rules.plus import powers, waves
from oraksil.games.invaders.rules.plus.boss import BOSS_HEIGHT, BOSS_WIDTH, Boss
from oraksil.games.invaders.rules.plus.bunkers import Bunkers
from oraksil.games.invaders.rules.plus.powers import Drop, Gear, WingBullet
from oraksil.games.invaders.rules.ship import (
    BULLET_HEIGHT,
    BULLET_WIDTH,
    OUR_BULLET_SPEED,
    SHIP_WIDTH,
    SHIP_Y,
    SPECIAL_WIDTH,
    Bullet,
    Ship,
)
from oraksil.games.invaders.rules.simulation import Simulation


class PlusSimulation(Simulation):
    mode = "plus"
    last_level: ClassVar[int | None] = None
    special_interval = (600, 1200)

    def __init__(self, seed: int, level: int = 1, players: int = 1) -> None:
        self.bunkers = Bunkers()
        self.landed = False
        self._drop_rng = Rng(seed, "drops")
        super().__init__(seed, level, players)
        self.gear = {ship: Gear() for ship in self.ships}

    def _plan_level(self, level: int) -> Level:
        return waves.wave(level)

    def _start_level(self, level: int) -> None:
        super()._start_level(level)
        self.boss = Boss(level) if waves.has_boss(level) else None
        self.drops: list[Drop] = []
        if waves.has_boss(level - 1):
            self.bunkers = Bunkers()

    def _has_invaders(self) -> bool:
        return super()._has_invaders() or self.boss is not None

    def _fire(self, ship: Ship) -> None:
        super()._fire(ship)
        if self.gear[ship].rapid:
            ship.loaded_at = self.clock + powers.RAPID_RELOAD_TICKS
        if self.gear[ship].triple:
            for offset in (-powers.WING_SPAN, powers.WING_SPAN):
                centre = ship.x + SHIP_WIDTH // 2 + offset
                self.bullets.append(WingBullet(centre, SHIP_Y, OUR_BULLET_SPEED, ship))
                ship.shots += 1

    def _fly_special(self) -> None:
        super()._fly_special()
        for gear in self.gear.values():
            gear.tick()
        self._move_drops()

    def _move_drops(self) -> None:
        for drop in tuple(self.drops):
            drop.y += powers.DROP_SPEED
            catcher = next((ship for ship in self.ships if ship.lives and drop.touches(ship)), None)
            if catcher:
                self.gear[catcher].take(drop.kind)
                self._report("power", power=drop.kind)
            if catcher or drop.y > FIELD_HEIGHT:
                self.drops.remove(drop)

    def _fly_invaders(self) -> None:
        super()._fly_invaders()
        if boss := self.boss:
            boss.move(sinks=not self.formation.alive)
            self.bullets += boss.fire(self._plan.bullet_speed)
            self._trample(boss.x, boss.y, BOSS_WIDTH, BOSS_HEIGHT)

    def _step(self) -> None:
        super()._step()
        for enemy in self.formation.enemies():
            self._trample(enemy.x, enemy.y, ENEMY_WIDTH, ENEMY_HEIGHT)

    def _trample(self, x: int, y: int, width: int, height: int) -> None:
        """An invader crushes the bunkers in its way, and lands when it is down to the ships."""
        self.bunkers.wear(x, y, width, height)
        if y + height > SHIP_Y:
            self._land()

    def _land(self) -> None:
        if not self.landed:
            self.landed = True
            self.lives = 0
            for ship in self.ships:
                if ship.lives:
                    ship.wreck(self.clock)
                    ship.lives = 0
            self._report("landed")

    def _collide(self) -> None:
        for bullet in tuple(self.bullets):
            if self.bunkers.wear(bullet.x, bullet.y, BULLET_WIDTH, BULLET_HEIGHT):
                self.bullets.remove(bullet)
                self._miss(bullet)
        super()._collide()

    def _hit_enemy(self, bullet: Bullet, shooter: Ship) -> bool:
        has_hit = super()._hit_enemy(bullet, shooter) or self._hit_boss(bullet, shooter)
        if has_hit and (bonus := self.gear[shooter].count_hit()):
            shooter.score += bonus
            hits = self.gear[shooter].streak
            self._report("streak", x=shooter.x, y=SHIP_Y - 24, hits=hits, points=bonus)
        elif not has_hit and bullet.y + bullet.speed < FIELD_TOP:
            self._miss(bullet)
        return has_hit

    def _hit_boss(self, bullet: Bullet, shooter: Ship) -> bool:
        boss = self.boss
        if not (boss and bullet.overlaps(boss.x, boss.y, BOSS_WIDTH, BOSS_HEIGHT)):
            return False
        boss.health -= 1
        if boss.health:
            shooter.hits += 1
            self._report("dent", x=bullet.x - 9, y=bullet.y - 8, kind="boss")
        else:
            self.boss = None
            self._credit(shooter, boss.x + 20, boss.y + 6, "boss", boss.points)
        return True

    def _credit(self, shooter: Ship, x: int, y: int, kind: str, points: int) -> None:
        super()._credit(shooter, x, y, kind, points)
        if kind == "special":
            centre = min(max(x + SPECIAL_WIDTH // 2, SHIP_WIDTH), FIELD_WIDTH - SHIP_WIDTH)
            self.drops.append(Drop(centre, y, self._draw_power()))

    def _draw_power(self) -> str:
        return self._drop_rng.choice(powers.POWERS)

    def _miss(self, bullet: Bullet) -> None:
        if bullet.owner and not isinstance(bullet, WingBullet):
            self.gear[bullet.owner].streak = 0

    def _wreck(self, ship: Ship) -> None:
        gear = self.gear[ship]
        if gear.shield:
            gear.shield = False
            self._report("shielded", x=ship.x, y=SHIP_Y, kind="shield")
        else:
            self.gear[ship] = Gear()
            super()._wreck(ship)


class Sprint(PlusSimulation):
    """The daily challenge: three waves, which land if they are still there when time is up."""

    last_level = 3
    ticks_allowed = 270 * TICKS_PER_SECOND

    def _fly_invaders(self) -> None:
        super()._fly_invaders()
        if self.ticks >= self.ticks_allowed:
            self._land()

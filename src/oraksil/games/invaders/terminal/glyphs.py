"""The sprites as letters, for terminals with too few rows to show their dots."""

from oraksil.games.invaders.screens import sprites

GLYPHS = {
    sprites.SHIP: "▄▟█▙▄",
    sprites.SECOND_SHIP: "▙▄█▄▟",
    sprites.WRECK: ".:#:.",
    sprites.SHIELD: "(     )",
    sprites.ENEMIES["A"][0]: "\\oo/",
    sprites.ENEMIES["A"][1]: "/oo\\",
    sprites.ENEMIES["B"][0]: "[o=]",
    sprites.ENEMIES["B"][1]: "[=o]",
    sprites.ENEMIES["C"][0]: '("")',
    sprites.ENEMIES["C"][1]: "(^^)",
    sprites.EXPLOSION: "-**-",
    sprites.SPECIAL: "=▟██▙>",
    sprites.SPECIAL_EXPLOSION: "-*#*-",
    sprites.BOSS: "\\▄▟O███O▙▄/\n▀▛▜▀▀█▀▀▛▜▀",
    sprites.OUR_BULLET: "┃",
    sprites.THEIR_BULLET: "V",
    sprites.DROPS["rapid"]: "[R]",
    sprites.DROPS["triple"]: "[3]",
    sprites.DROPS["shield"]: "[S]",
}

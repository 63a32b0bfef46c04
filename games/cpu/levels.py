"""The CPU level as a setting that players choose."""

from config.base.text import Text
from games.engine.options import Option

CPU_LEVEL = Option(
    "cpu_level",
    Text("CPU level", "CPUの強さ"),
    Text(
        "How well the CPU plays. At every level, it never sees your hand.",
        "CPUの強さをえらびます。どの強さでも、あなたの手札をのぞくことはありません。",
    ),
    "normal",
    {
        "easy": Text("Easy", "やさしい"),
        "normal": Text("Normal", "ふつう"),
        "strong": Text("Strong", "つよい"),
    },
)

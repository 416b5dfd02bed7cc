"""Access to each game's data files in `seeds/`."""

from pathlib import Path

PACKAGE_DIRECTORY = Path(__file__).resolve().parent
# An installed package carries its sources in `sources/`; a checkout has them at its root.
IS_INSTALLED = (PACKAGE_DIRECTORY / "sources").is_dir()
SOURCE_DIRECTORY = PACKAGE_DIRECTORY / "sources" if IS_INSTALLED else PACKAGE_DIRECTORY.parents[1]
SEEDS_DIRECTORY = SOURCE_DIRECTORY / "seeds"


def read_seed(game_id: str, filename: str) -> str:
    return (SEEDS_DIRECTORY / game_id / filename).read_text("utf-8")

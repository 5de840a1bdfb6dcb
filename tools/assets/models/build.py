"""The list of generated assets and where each is written."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import buildings, die, furniture, png, portraits, scene, tokens, walnut
from .island import catalogue
from .part import Part
from .town import catalogue as town_catalogue
from .town import ground_picture
from .town.plan import Season

ASSETS = Path(__file__).resolve().parents[3] / "assets"
PORTRAIT_SIZE = 160
ICON_SIZE = 256

MODELS: dict[str, Callable[[], list[Part]]] = {
    **{f"token_{name}": partial(tokens.token, name) for name in tokens.FIGURES},
    "die": die.die,
    "speed_die": die.speed_die,
    "tray": furniture.tray,
    "slab": furniture.slab,
    "table": furniture.table,
    **{f"island/{name}": parts for name, parts in catalogue.MODELS.items()},
}
MINIATURES: dict[str, Callable[[], list[Part]]] = {
    "house": buildings.house,
    "hotel": buildings.hotel,
    "jail": buildings.jail,
    "jail_gate": buildings.jail_gate,
    **town_catalogue.MODELS,
}


def write_model(name: str) -> None:
    scene.clear()
    model = (scene.add_model(name, MODELS[name]()) if name in MODELS
             else scene.add_miniature(name, MINIATURES[name]()))
    scene.export_glb(ASSETS / "models" / f"{name}.glb")
    print(f"{name}: {sum(len(face.vertices) - 2 for face in model.data.polygons)} triangles")


def write_portrait(name: str) -> None:
    png.write_rgba(ASSETS / "portraits" / f"{name}.png", portraits.render(name, PORTRAIT_SIZE))


def write_icon() -> None:
    png.write_rgba(ASSETS / "icon.png", portraits.render_icon(ICON_SIZE))


def write_ground(season: Season) -> None:
    png.write_rgba(ASSETS / "textures" / f"{season.value}_ground.png", ground_picture.paint(season))


def write_walnut() -> None:
    png.write_indexed(ASSETS / "textures" / "walnut.png", walnut.shades(), walnut.palette())


def build(names: list[str]) -> None:
    """Writes the named assets and folders of assets, or all of them when there is no name."""
    writers: dict[str, Callable[[], None]] = {
        **{name: partial(write_model, name) for name in [*MODELS, *MINIATURES]},
        **{f"{season.value}/ground": partial(write_ground, season) for season in Season},
        **{f"portrait_{name}": partial(write_portrait, name) for name in tokens.FIGURES},
        "icon": write_icon,
        "walnut": write_walnut,
        **{f"island/{name}": partial(write, ASSETS) for name, write in catalogue.OTHER_FILES.items()},
    }
    names = [asset for name in names
             for asset in [inside for inside in writers if inside.startswith(f"{name}/")] or [name]]
    unknown = [name for name in names if name not in writers]
    if unknown:
        raise SystemExit(f"No asset is called {', '.join(unknown)}. Choose from: {', '.join(writers)}")
    for name in names or writers:
        writers[name]()

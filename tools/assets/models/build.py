"""The list of generated assets and where each is written."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import buildings, die, furniture, png, portraits, scene, tokens, walnut
from .island import catalogue
from .part import Part

ASSETS = Path(__file__).resolve().parents[3] / "assets"
PORTRAIT_SIZE = 160
ICON_SIZE = 256

MODELS: dict[str, Callable[[], list[Part]]] = {
    **{f"token_{name}": partial(tokens.token, name) for name in tokens.FIGURES},
    "house": buildings.house,
    "hotel": buildings.hotel,
    "cage": buildings.cage,
    "die": die.die,
    "tray": furniture.tray,
    "slab": furniture.slab,
    "table": furniture.table,
    **{f"island/{name}": parts for name, parts in catalogue.MODELS.items()},
}


def write_model(name: str) -> None:
    scene.clear()
    model = scene.add_model(name, MODELS[name]())
    scene.export_glb(ASSETS / "models" / f"{name}.glb")
    print(f"{name}: {len(model.data.polygons)} triangles")


def write_portrait(name: str) -> None:
    png.write_rgba(ASSETS / "portraits" / f"{name}.png", portraits.render(name, PORTRAIT_SIZE))


def write_icon() -> None:
    png.write_rgba(ASSETS / "icon.png", portraits.render_icon(ICON_SIZE))


def write_walnut() -> None:
    png.write_indexed(ASSETS / "textures" / "walnut.png", walnut.shades(), walnut.palette())


def build(names: list[str]) -> None:
    """Writes the named assets and folders of assets, or all of them when there is no name."""
    writers: dict[str, Callable[[], None]] = {
        **{name: partial(write_model, name) for name in MODELS},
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

"""Renders a token's figure in a bright studio, for the interface and the window icon."""

import math
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]
import numpy as np
from mathutils import Euler, Vector  # type: ignore[import]

from . import scene
from .materials import BRASS, TEAL, TINT, Material
from .part import Part
from .png import Bytes
from .tokens import FIGURES

SAMPLES = 128
MARGIN = 1.05


def facing(elevation_degrees: float, azimuth_degrees: float) -> Any:
    """The rotation of a camera or lamp that looks at the origin from this direction."""
    return Euler((math.radians(90 - elevation_degrees), 0, math.radians(azimuth_degrees)))


def light_studio() -> None:
    world = bpy.context.scene.world = bpy.data.worlds.new("studio")
    world.use_nodes = True
    # Metal shows only what surrounds it, so this is the darkest that a figure gets.
    world.node_tree.nodes["Background"].inputs["Color"].default_value = (0.3, 0.31, 0.35, 1)
    softboxes = [(45, -35, 2.6, (1, 0.94, 0.84)), (10, 85, 1.1, (0.85, 0.92, 1)), (55, 170, 1.2, (1, 1, 1))]
    for elevation, azimuth, strength, colour in softboxes:
        lamp = bpy.data.lights.new("softbox", "SUN")
        lamp.energy, lamp.color, lamp.angle = strength, colour, math.radians(65)
        scene.link("softbox", lamp).rotation_euler = facing(elevation, azimuth)


def frame(model: Any, rotation: Any) -> None:
    to_world = rotation.to_matrix()
    seen = np.array([vertex.co for vertex in model.data.vertices]) @ np.array(to_world)
    low, high = seen.min(axis=0), seen.max(axis=0)
    camera = bpy.context.scene.camera = scene.link("camera", bpy.data.cameras.new("camera"))
    camera.data.type = "ORTHO"
    camera.data.ortho_scale = MARGIN * max((high - low)[:2])
    camera.rotation_euler = rotation
    camera.location = to_world @ Vector((*(low + high)[:2] / 2, high[2] + 5))


def set_up_cycles(samples: int) -> Any:
    stage = bpy.context.scene
    stage.render.engine = "CYCLES"
    stage.cycles.samples = samples
    stage.cycles.use_denoising = False  # Debian's Blender has no denoiser.
    stage.cycles.sample_clamp_indirect = 2
    stage.cycles.filter_width = 1.2
    stage.render.dither_intensity = 0
    stage.view_settings.view_transform = "Standard"
    return stage


def photograph(size: int) -> Bytes:
    stage = set_up_cycles(SAMPLES)
    stage.render.film_transparent = True
    stage.render.resolution_x = stage.render.resolution_y = size
    with tempfile.TemporaryDirectory() as folder:
        stage.render.filepath = str(Path(folder) / "render.png")
        bpy.ops.render.render(write_still=True)
        bottom_up = np.array(bpy.data.images.load(stage.render.filepath).pixels[:]).reshape(size, size, 4)
    pixels: Bytes = np.rint(bottom_up[::-1] * 255).astype(np.uint8)
    return pixels


def render_figure(parts: list[Part], paint: Material, size: int) -> Bytes:
    scene.clear()
    painted = [replace(part, material=paint) if part.material == TINT else part for part in parts]
    frame(scene.add_model("figure", painted), facing(20, -22))
    light_studio()
    return photograph(size)


def render(name: str, size: int) -> Bytes:
    return render_figure(FIGURES[name](), BRASS, size)


def render_icon(size: int) -> Bytes:
    """Teal stripes keep the lighthouse visible on a light desktop as well as a dark one."""
    return render_figure(FIGURES["lighthouse"](), TEAL, size)

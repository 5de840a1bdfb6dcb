"""Photographs each tile with all that stands on it, for the page's flat island."""

import math
from pathlib import Path

import bpy  # type: ignore[import]
from mathutils import Vector  # type: ignore[import]

from .. import portraits, scene
from ..part import Part
from . import fields, pasture, trees
from .paints import GROUND
from .tile import TOP, Tile

ELEVATION = 58
PIXELS = 352
SAMPLES = 48
JPEG_QUALITY = 84
MOVERS = {"tree": trees.tall_conifer, "sheep": pasture.sheep, "sails": fields.sails}


def still_life(tile: Tile) -> list[Part]:
    movers = [part.turned("y", mover.degrees).moved(*mover.at)
              for mover in tile.movers if mover.kind in MOVERS for part in MOVERS[mover.kind]()]
    return [*tile.parts(), *movers]


def lay_ground(picture: Path) -> None:
    tree = bpy.data.materials[GROUND.name].node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(str(picture))
    tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])
    for material in bpy.data.materials:
        material.node_tree.nodes["Principled BSDF"].inputs["Specular"].default_value = 0


def light() -> None:
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    world.node_tree.nodes["Background"].inputs["Color"].default_value = (0.56, 0.58, 0.62, 1)
    lamp = bpy.data.lights.new("lamp", "SUN")
    lamp.energy, lamp.color, lamp.angle = 2.3, (1, 0.95, 0.86), math.radians(12)
    scene.link("lamp", lamp).rotation_euler = portraits.facing(48, -40)


def aim() -> None:
    """The picture spans the hex's square, and is stretched back to a square by whoever shows it."""
    rotation = portraits.facing(ELEVATION, 0)
    camera = bpy.context.scene.camera = scene.link("camera", bpy.data.cameras.new("camera"))
    camera.data.type, camera.data.ortho_scale = "ORTHO", 2
    camera.rotation_euler = rotation
    camera.location = Vector((0, 0, TOP)) + rotation.to_matrix() @ Vector((0, 0, 5))


def write(tile: Tile, ground: Path, path: Path) -> None:
    scene.clear()
    scene.add_model("tile", still_life(tile))
    lay_ground(ground)
    light()
    aim()
    stage = portraits.set_up_cycles(SAMPLES)
    stage.render.resolution_x = PIXELS
    stage.render.resolution_y = round(PIXELS * math.sin(math.radians(ELEVATION)))
    stage.render.image_settings.file_format, stage.render.image_settings.quality = "JPEG", JPEG_QUALITY
    stage.render.filepath = str(path)
    bpy.ops.render.render(write_still=True)

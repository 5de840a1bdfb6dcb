"""Turns parts into one finished Blender mesh and exports it."""

import math
from pathlib import Path
from typing import Any

import bmesh  # type: ignore[import]
import bpy  # type: ignore[import]

from .materials import Material
from .part import Part, UvMapping

WELD_DISTANCE = 1e-5


def clear() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def link(name: str, data: Any) -> Any:
    linked = bpy.data.objects.new(name, data)
    bpy.context.collection.objects.link(linked)
    return linked


def blender_material(material: Material) -> Any:
    if material.name not in bpy.data.materials:
        created = bpy.data.materials.new(material.name)
        created.use_nodes = True
        created.use_backface_culling = True
        inputs = created.node_tree.nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = (*material.linear_colour, 1.0)
        inputs["Metallic"].default_value = material.metallic
        inputs["Roughness"].default_value = material.roughness
    return bpy.data.materials[material.name]


def add_uvs(mesh: Any, part: Part, uv_mapping: UvMapping) -> None:
    layer = mesh.uv_layers.new()
    for polygon in mesh.polygons:
        corners = part.vertices[list(polygon.vertices)]
        for loop, corner in zip(polygon.loop_indices, corners):
            u, v = uv_mapping(corner, corners.mean(axis=0))
            layer.data[loop].uv = (u, 1 - v)  # The exporter flips v.


def solid_mesh(part: Part) -> Any:
    """The part in Blender's Z-up axes, with its poles welded and every face turned outwards."""
    mesh = bpy.data.meshes.new(part.material.name)
    mesh.from_pydata([(x, -z, y) for x, y, z in part.vertices], [], part.faces)
    if part.uv_mapping:
        add_uvs(mesh, part, part.uv_mapping)
    editable = bmesh.new()
    editable.from_mesh(mesh)
    bmesh.ops.remove_doubles(editable, verts=editable.verts, dist=WELD_DISTANCE)
    bmesh.ops.recalc_face_normals(editable, faces=editable.faces)
    for face in editable.faces:
        face.smooth = True
    editable.to_mesh(mesh)
    editable.free()
    mesh.materials.append(blender_material(part.material))
    mesh.use_auto_smooth = True
    mesh.auto_smooth_angle = math.radians(part.crease_degrees)
    return mesh


def add_part(part: Part) -> Any:
    piece = link("part", solid_mesh(part))
    if part.bevel_width:
        bevel = piece.modifiers.new("bevel", "BEVEL")
        bevel.width, bevel.segments = part.bevel_width, part.bevel_segments
        bevel.angle_limit = math.radians(50)
    if part.hollows:
        cutters = bpy.data.collections.new("hollows")
        for hollow in part.hollows:
            cutters.objects.link(bpy.data.objects.new("hollow", solid_mesh(hollow)))
        for material in dict.fromkeys(hollow.material for hollow in part.hollows):
            piece.data.materials.append(blender_material(material))
        carve = piece.modifiers.new("carve", "BOOLEAN")
        carve.operand_type, carve.collection = "COLLECTION", cutters
    # Weighting by area keeps broad faces flat and leaves the curvature to the bevels.
    normals = piece.modifiers.new("normals", "WEIGHTED_NORMAL")
    normals.keep_sharp = True
    normals.weight = 100 if part.bevel_width else 50
    piece.modifiers.new("triangles", "TRIANGULATE").keep_custom_normals = True
    return piece


def add_model(name: str, parts: list[Part]) -> Any:
    """Joins the parts into one object, which the game draws with one call a material."""
    bpy.ops.object.select_all(action="DESELECT")
    pieces = [add_part(part) for part in parts]
    for piece in pieces:
        piece.select_set(True)
    bpy.context.view_layer.objects.active = pieces[0]
    bpy.ops.object.convert(target="MESH")
    if len(pieces) > 1:
        bpy.ops.object.join()
    pieces[0].name = pieces[0].data.name = name
    return pieces[0]


def export_glb(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_yup=True)

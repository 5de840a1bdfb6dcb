"""Turns parts into one finished Blender mesh and exports it."""

import math
from pathlib import Path
from typing import Any

import bmesh  # type: ignore[import]
import bpy  # type: ignore[import]
import numpy as np

from .materials import Material
from .part import Part, UvMapping

WELD_DISTANCE = 1e-5
FACET_DEGREES = 35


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


def visible_faces(part: Part) -> list[tuple[int, ...]]:
    """Turned outwards, and without those that face the ground. A lone face keeps its side."""
    corners = [part.vertices[list(face)] for face in part.faces]
    normals = [np.cross(each, np.roll(each, -1, axis=0)).sum(axis=0) for each in corners]
    volume = sum(float(normal @ each[0]) for normal, each in zip(normals, corners))
    way = -1 if len(part.faces) > 1 and volume < 0 else 1
    return [face[::way] for face, normal in zip(part.faces, normals)
            if way * normal[1] > -0.95 * np.linalg.norm(normal) + 1e-9]


def add_miniature(name: str, parts: list[Part]) -> Any:
    """As `add_model`, for hundreds of small parts that need no bevels and are never seen from below."""
    materials = list(dict.fromkeys(part.material for part in parts))
    points: list[tuple[float, float, float]] = []
    faces: list[list[int]] = []
    slots: list[int] = []
    for part in parts:
        # A lathe's pole is many vertices in one place.
        distinct, welded = np.unique(part.vertices.round(5) + 0.0, axis=0, return_inverse=True)
        for face in visible_faces(part):
            faces.append(list(dict.fromkeys(len(points) + int(welded[corner]) for corner in face)))
            slots.append(materials.index(part.material))
        points += [(x, -z, y) for x, y, z in distinct]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, [], faces)
    for material in materials:
        mesh.materials.append(blender_material(material))
    mesh.polygons.foreach_set("material_index", slots)
    mesh.polygons.foreach_set("use_smooth", [True] * len(faces))
    mesh.use_auto_smooth = True
    mesh.auto_smooth_angle = math.radians(FACET_DEGREES)
    return link(name, mesh)


def export_glb(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_yup=True)

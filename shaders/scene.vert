layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;

uniform mat4 model;
uniform mat4 normal_matrix;
uniform mat4 view_projection;
uniform mat4 lamp_view_projection;

out vec3 world;
out vec3 normal;
out vec2 uv;
out vec3 in_shadow_map;

void main() {
    world = (model * vec4(position, 1.0)).xyz;
    normal = normalize(mat3(normal_matrix) * vertex_normal);
    uv = vertex_uv;
    // Looking the shadow up from just off the surface keeps a piece from speckling itself.
    in_shadow_map = (lamp_view_projection * vec4(world + 0.025 * normal, 1.0)).xyz * 0.5 + 0.5;
    in_shadow_map.z = min(in_shadow_map.z - 0.0008, 0.999);
    gl_Position = view_projection * vec4(world, 1.0);
}

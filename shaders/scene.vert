layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;

uniform mat4 model;
uniform mat4 normal_matrix;
uniform mat4 view_projection;
uniform mat4 lamp_view_projection;

#if TEXTURED
out vec2 uv;
#endif
#if SHADOW_TAPS > 0
out vec3 in_shadow_map;
#endif
#if SHADES_VERTICES
out vec3 from_lamp;
out vec3 from_room;
#elif SHADING == GLOSSY_PIXELS
out vec3 world;
out vec3 normal;
#else
out vec3 place_and_slope;  // x and z, and how squarely the lamp falls.
#endif

void main() {
    vec3 at = (model * vec4(position, 1.0)).xyz;
    vec3 n = normalize(mat3(normal_matrix) * vertex_normal);
    gl_Position = view_projection * vec4(at, 1.0);
#if TEXTURED
    uv = vertex_uv;
#endif
#if SHADOW_TAPS > 0
    // Looking the shadow up from just off the surface keeps a piece from speckling itself.
    in_shadow_map = (lamp_view_projection * vec4(at + 0.025 * n, 1.0)).xyz * 0.5 + 0.5;
    in_shadow_map.z = min(in_shadow_map.z - 0.0008, 0.999);
#endif
#if SHADES_VERTICES
    Light light = SHADING == GLOSSY_VERTICES ? light_piece(base_color.rgb, at, n) : light_matte(base_color.rgb, n);
    from_lamp = light.lamp * pool(at.xz);
    from_room = light.room * pool(at.xz) + base_color.rgb * finish.z;
#elif SHADING == GLOSSY_PIXELS
    world = at;
    normal = n;
#else
    place_and_slope = vec3(at.xz, max(dot(n, to_lamp), 0.0));
#endif
}

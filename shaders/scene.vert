layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 paint;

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
out vec3 in_light;
out vec3 in_shade;
#elif SHADING == GLOSSY_PIXELS
out vec3 world;
out vec3 normal;
out vec3 color;
#else
flat out vec4 color;
out vec3 place_and_slope;  // The place on the table, and how squarely the lamp falls.
#endif
#if SHEEN
out vec3 world;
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
    in_shadow_map = (lamp_view_projection * vec4(at + 0.025 / lamp_place.z * n, 1.0)).xyz * 0.5 + 0.5;
    in_shadow_map.z = min(in_shadow_map.z - 0.0008, 0.999);
#endif
#if SHADES_VERTICES
    vec3 color = base_color.rgb * paint.rgb;
    Light light = SHADING == GLOSSY_VERTICES ? light_piece(color, at, n) : light_matte(color, n);
    vec3 from_room = light.room * pool(on_table(at)) + color * finish.z;
    in_light = encode(tone_map(from_room + light.lamp * pool(on_table(at))));
    in_shade = encode(tone_map(from_room));
#elif SHADING == GLOSSY_PIXELS
    world = at;
    normal = n;
    color = base_color.rgb * paint.rgb;
#else
    color = base_color * paint;
    place_and_slope = vec3(on_table(at), max(dot(n, to_lamp), 0.0));
#endif
#if SHEEN
    world = at;
#endif
}

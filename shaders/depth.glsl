// What the shaders that finish a picture share: where each of its pixels lies in the scene.
uniform sampler2D depth_map;
uniform vec2 size;
uniform mat4 from_clip;
uniform float focal_pixels;

const float golden_angle = 2.39996;

vec4 unprojected(vec2 pixel, float depth) { return from_clip * vec4(vec3(pixel / size, depth) * 2.0 - 1.0, 1.0); }

vec4 unprojected(vec2 pixel) {
    pixel = floor(clamp(pixel, vec2(0.0), size - 1.0));
    return unprojected(pixel + 0.5, texelFetch(depth_map, ivec2(pixel), 0).r);
}

vec3 point_at(vec2 pixel) {
    vec4 point = unprojected(pixel);
    return point.xyz / point.w;
}

// Along the line of sight.
float distance_at(vec2 pixel) { return 1.0 / unprojected(pixel).w; }

out vec4 pixel;

const int taps = 16;
const float reach = 0.5;

// Toward the nearer neighbour, so that a silhouette does not tilt the surface.
vec3 tangent(vec3 here, vec2 along) {
    vec3 ahead = point_at(gl_FragCoord.xy + along) - here;
    vec3 behind = here - point_at(gl_FragCoord.xy - along);
    bool use_ahead = dot(behind, behind) == 0.0 || (dot(ahead, ahead) > 0.0 && dot(ahead, ahead) < dot(behind, behind));
    return use_ahead ? ahead : behind;
}

// How much of the sky the points nearby hide. The taps turn in a 4 by 4 pattern, which compose.frag averages.
void main() {
    vec3 here = point_at(gl_FragCoord.xy);
    vec3 n = normalize(cross(tangent(here, vec2(1.0, 0.0)), tangent(here, vec2(0.0, 1.0))));
    ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
    float phase = float((cell.x * 4 + cell.y) * 7 & 15) / 16.0;
    float radius = reach * focal_pixels / distance_at(gl_FragCoord.xy);
    float hidden = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        float angle = golden_angle * float(tap) + radians(360.0) * phase;
        float out_by = (float(tap) + fract(phase * 5.0)) / float(taps);
        vec2 offset = (1.5 + radius * out_by * sqrt(out_by)) * vec2(cos(angle), sin(angle));
        vec3 to = point_at(gl_FragCoord.xy + offset) - here;
        float squared = dot(to, to);
        // The margin keeps print that lies a hair above the board from shading it.
        float rise = (dot(to, n) - 0.015) * inversesqrt(squared + 1e-5);
        hidden += max(rise - 0.08, 0.0) * max(1.0 - squared / (2.0 * reach * reach), 0.0);
    }
    pixel = vec4(hidden / float(taps));
}

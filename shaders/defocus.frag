in vec2 uv;
uniform sampler2D picture;
uniform vec2 focus;  // The distance that is sharp, and the blur's radius in the far distance, in pixels.
out vec4 pixel;

const int taps = 40;

// A thin lens's circle of confusion, but for a sharp band that is deep enough to read the subject's squares.
float blur_at(float distance) {
    return focus.y * clamp((abs(distance - focus.x) / distance - 0.09) * 1.8, 0.0, 1.0);
}

void main() {
    vec4 own = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    float own_distance = distance_at(gl_FragCoord.xy);
    float radius = blur_at(own_distance);
    vec3 sum = own.rgb * own.rgb;
    float total = 1.0;
    for (int tap = 0; tap < taps && radius > 0.4; ++tap) {
        float angle = golden_angle * float(tap);
        float out_by = radius * sqrt((float(tap) + 0.5) / float(taps));
        vec2 at = gl_FragCoord.xy + out_by * vec2(cos(angle), sin(angle));
        // What is sharp must not smear into the blur behind it.
        float weight = clamp(blur_at(distance_at(at)) - 0.7 * out_by + 0.5, 0.0, 1.0);
        vec3 color = textureLod(picture, at / size, 0.0).rgb;
        sum += weight * color * color;
        total += weight;
    }
    pixel = vec4(sqrt(sum / total), own.a);
}

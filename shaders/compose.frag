in vec2 uv;
uniform sampler2D picture;
uniform sampler2D occlusion;
uniform sampler2D bloom;
out vec4 pixel;

float smooth_occlusion() {
    float own_distance = distance_at(gl_FragCoord.xy);
    float sum = 0.0;
    float total = 0.0;
    for (int y = -2; y < 2; ++y) {
        for (int x = -2; x < 2; ++x) {
            vec2 at = gl_FragCoord.xy + vec2(x, y);
            float weight = max(1.0 - abs(distance_at(at) - own_distance) * 4.0, 0.02);
            sum += weight * texture(occlusion, at / size).r;
            total += weight;
        }
    }
    return sum / total;
}

void main() {
    vec4 drawn = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec3 halo = texture(bloom, uv).rgb;
    float open = max(1.0 - 2.0 * smooth_occlusion(), 0.3);
    // What shines is not dimmed by its corner.
    vec3 color = drawn.rgb * drawn.rgb * mix(open, 1.0, min(2.0 * halo.r, 1.0));
    pixel = vec4(sqrt(1.0 - (1.0 - color) * exp(-1.1 * halo)), drawn.a);
}

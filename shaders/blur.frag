in vec2 uv;
uniform sampler2D picture;
uniform vec2 stride;
out vec4 pixel;

// A bright core with a long skirt, as round a lamp in damp air.
void main() {
    vec3 sum = vec3(0.0);
    float total = 0.0;
    for (int tap = -10; tap <= 10; ++tap) {
        float squared = float(tap * tap);
        float weight = exp(-squared / 6.0) + 0.4 * exp(-squared / 40.0);
        sum += weight * texture(picture, uv + float(tap) * stride).rgb;
        total += weight;
    }
    pixel = vec4(sum / total, 1.0);
}

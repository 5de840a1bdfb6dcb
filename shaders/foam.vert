layout(location = 0) in vec3 position;
layout(location = 1) in vec3 drift;
layout(location = 2) in vec2 phase_and_side;
layout(location = 3) in vec4 paint;
uniform mat4 to_clip;
uniform vec4 base_color;
uniform float seconds;
out float side;
out float strength;

const float period = 5.0;

// A wavelet rises, runs on ever more slowly, and is gone.
void main() {
    float age = fract(seconds / period + phase_and_side.x);
    side = phase_and_side.y;
    strength = paint.a * base_color.a * smoothstep(0.0, 0.55, age) * (1.0 - smoothstep(0.75, 1.0, age));
    gl_Position = to_clip * vec4(position + drift * age * (1.5 - 0.5 * age), 1.0);
}

layout(location = 0) in vec3 position;
layout(location = 3) in vec4 paint;
uniform mat4 to_clip;
uniform vec4 base_color;
out vec2 place;
out float strength;

void main() {
    place = position.xz;
    strength = paint.a * base_color.a;
    gl_Position = to_clip * vec4(position, 1.0);
}

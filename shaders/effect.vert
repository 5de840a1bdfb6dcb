layout(location = 0) in vec3 position;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 paint;
uniform mat4 to_clip;
uniform vec4 base_color;
out vec2 uv;
out vec4 color;

void main() {
    uv = vertex_uv;
    color = paint * base_color;
    color.rgb = sqrt(color.rgb);
    gl_Position = to_clip * vec4(position, 1.0);
}

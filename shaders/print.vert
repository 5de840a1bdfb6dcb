layout(location = 0) in vec3 position;
layout(location = 2) in vec2 vertex_uv;
uniform mat4 to_clip;
out vec2 uv;

void main() {
    uv = vertex_uv;
    gl_Position = to_clip * vec4(position, 1.0);
}

layout(location = 0) in vec3 position;
uniform mat4 to_lamp_clip;

void main() {
    gl_Position = to_lamp_clip * vec4(position, 1.0);
}

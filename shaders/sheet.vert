layout(location = 2) in vec2 corner;
uniform vec4 part;  // Of the picture: left, bottom, right and top.
out vec2 uv;

void main() {
    uv = mix(part.xy, part.zw, corner);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}

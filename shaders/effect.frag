in vec2 uv;
in vec4 color;
uniform sampler2D picture;
out vec4 pixel;

void main() {
    pixel = color * texture(picture, uv);
}

in vec2 uv;
uniform sampler2D picture;
out vec4 pixel;

void main() {
#ifdef OPAQUE
    pixel = vec4(texture(picture, uv).rgb, 1.0);
#else
    pixel = texture(picture, uv);
#endif
}

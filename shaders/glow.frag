in vec2 uv;
in vec4 color;
uniform sampler2D picture;
uniform float glow;
out vec4 pixel;

void main() {
    float own_distance = 1.0 / gl_FragCoord.w;
    if (own_distance > distance_at(gl_FragCoord.xy) + 0.03) discard;
    vec3 shown = color.rgb * texture(picture, uv).rgb;
    // A faint glow only lifts a piece out of the shade, and should not haze it.
    pixel = vec4(shown * shown * smoothstep(0.25, 1.0, glow), 1.0);
}

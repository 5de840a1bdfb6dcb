uniform sampler2D scene;
uniform sampler2D overlay;  // Premultiplied.
out vec4 pixel;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 over = texelFetch(overlay, at, 0);
    pixel = vec4(over.rgb + (1.0 - over.a) * texelFetch(scene, at, 0).rgb, 1.0);
}

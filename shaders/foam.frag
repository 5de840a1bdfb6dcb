in float side;  // From -1 behind the wavelet to 1 before it.
in float strength;
uniform sampler2D picture;
out vec4 pixel;

void main() {
    float water = 1.0 - texelFetch(picture, ivec2(gl_FragCoord.xy), 0).a;
    // A steep front, and a long wake.
    float wake = (side + 1.0) / 1.5;
    float crest = min(wake * wake, (1.0 - side) * 2.0);
    pixel = vec4(0.93, 0.99, 0.97, water * crest * min(strength, 1.0));
}

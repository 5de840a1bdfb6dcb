in vec2 place;
in float strength;
uniform sampler2D picture;
uniform float seconds;
out vec4 pixel;

// Bright threads where three bent waves cancel.
float net(vec2 at, float turn) {
    at += 0.55 * sin(at.yx * 0.83 + vec2(turn, -turn));
    float waves = sin(at.x + turn) + sin(0.87 * at.y - 0.5 * at.x + turn) + sin(-0.87 * at.y - 0.5 * at.x - turn);
    float nearness = max(1.0 - abs(waves + 0.6) * 1.3, 0.0);
    return nearness * nearness;
}

void main() {
    float water = 1.0 - texelFetch(picture, ivec2(gl_FragCoord.xy), 0).a;
    float turn = seconds * radians(36.0);
    float light = 0.65 * net(place * 13.0, turn) + 0.35 * net(place.yx * 21.0 + 4.0, -turn);
    pixel = vec4(0.85, 1.0, 0.95, water * strength * light);
}

#if TEXTURED
in vec2 uv;
uniform sampler2D picture;
#endif
#if SHADOW_TAPS > 0
in vec3 in_shadow_map;
uniform sampler2DShadow shadow_map;
#endif
#if SHADES_VERTICES
in vec3 from_lamp;
in vec3 from_room;
#elif SHADING == GLOSSY_PIXELS
in vec3 world;
in vec3 normal;
#else
in vec3 place_and_slope;
#endif

out vec4 pixel;

// The share of the lamp that reaches this point, from taps on a Vogel spiral.
float lamp_visibility() {
#if SHADOW_TAPS == 0
    return 1.0;
#elif SHADOW_TAPS == 1
    return texture(shadow_map, in_shadow_map);
#else
    float sum = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; ++tap) {
        float angle = 2.39996 * float(tap);
        float radius = 0.0017 * sqrt((float(tap) + 0.5) / float(SHADOW_TAPS));
        sum += texture(shadow_map, in_shadow_map + vec3(radius * cos(angle), radius * sin(angle), -0.4 * radius));
    }
    return sum / float(SHADOW_TAPS);
#endif
}

void main() {
#if TEXTURED
    vec4 texel = texture(picture, uv);
#else
    vec4 texel = vec4(1.0);
#endif
    vec3 albedo = decode(texel.rgb) * base_color.rgb;
#if SHADES_VERTICES
    vec3 color = tone_map(decode(texel.rgb) * (from_room + from_lamp * lamp_visibility()));
#elif SHADING == GLOSSY_PIXELS
    Light light = light_piece(albedo, world, normalize(normal));
    vec3 color = tone_map((light.room + light.lamp * lamp_visibility()) * pool(world.xz) + albedo * finish.z);
#else
    vec3 color = albedo * (fill_color + lamp_color * (place_and_slope.z * lamp_visibility()));
    color = tone_map(mix(color * pool(place_and_slope.xy), albedo, finish.z));
#endif
    pixel = vec4(encode(color), texel.a * base_color.a);
}

#if TEXTURED
in vec2 uv;
uniform sampler2D picture;
#endif
#if SHADOW_TAPS > 0
in vec3 in_shadow_map;
uniform sampler2DShadow shadow_map;
#endif
#if SHADES_VERTICES
in vec3 in_light;
in vec3 in_shade;
#elif SHADING == GLOSSY_PIXELS
in vec3 world;
in vec3 normal;
in vec3 color;
#else
flat in vec4 color;
in vec3 place_and_slope;
#endif
#if SHEEN
in vec3 world;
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
        float radius = 0.0015 * sqrt((float(tap) + 0.5) / float(SHADOW_TAPS));
        sum += texture(shadow_map, in_shadow_map + vec3(radius * cos(angle), radius * sin(angle), -0.8 * radius));
    }
    return sum / float(SHADOW_TAPS);
#endif
}

// The fine grain of a surface, from -1 to 1, which only a close look can see.
float grain() {
#if SHEEN == LINEN
    vec2 threads = world.xz * 190.0;
    float seen = 1.0 - smoothstep(0.9, 2.4, length(fwidth(threads)));
    return 0.3 * seen * sin(threads.x + 1.2 * sin(0.13 * threads.y)) * sin(threads.y + 1.2 * sin(0.17 * threads.x));
#elif SHEEN == VARNISH
    return 9.0 * (texture(picture, uv * vec2(2.3, 7.0)).r - textureLod(picture, uv, 10.0).r);
#else
    return 0.0;
#endif
}

void main() {
#if TEXTURED
    vec4 texel = texture(picture, uv);
#else
    vec4 texel = vec4(1.0);
#endif
    float lit = lamp_visibility();
#if SHADES_VERTICES
    pixel = vec4(texel.rgb * mix(in_shade, in_light, lit), 1.0);
#elif SHADING == GLOSSY_PIXELS
    vec3 albedo = decode(texel.rgb) * color;
    Light light = light_piece(albedo, world, normalize(normal));
    pixel = vec4(encode(tone_map((light.room + light.lamp * lit) * pool(on_table(world)) + albedo * finish.z)), 1.0);
#else
    vec3 light = (fill_color + lamp_color * (place_and_slope.z * lit)) * pool(place_and_slope.xy);
    // Print is never brighter than white, so it needs no tone map. Foam shows where the alpha is low.
    pixel = vec4(texel.rgb * encode(color.rgb * mix(light, vec3(1.0), finish.z)),
                 SHADING == WATER ? 0.6 * (1.0 - lit) : texel.a * color.a);
#if SHEEN
    float roughness = SHEEN == LINEN ? max(finish.y, 0.65) : finish.y;
    float rise = grain();
    vec3 sheen = sheen_at(world, roughness) * (pool(0.8 * on_table(world)) * max(1.0 + 0.7 * rise, 0.0));
    // What is under the table's top mirrors only the dark.
    sheen *= smoothstep(-0.6, -0.3, world.y);
    pixel.rgb = encode(decode(pixel.rgb) * (1.0 + 0.16 * rise) + sheen * (SHEEN == VARNISH ? 0.9 : 0.45));
#endif
#endif
}

// What both stages of the scene's shaders share.
#define SURFACE 0
#define WATER 1
#define MATTE_VERTICES 2
#define GLOSSY_VERTICES 3
#define GLOSSY_PIXELS 4
#define LINEN 2
#define VARNISH 3
#define SHADES_VERTICES (SHADING == MATTE_VERTICES || SHADING == GLOSSY_VERTICES)

uniform vec4 base_color;
uniform vec3 finish;  // Metallic, roughness, glow.
uniform vec3 eye;
uniform vec3 to_lamp;
uniform vec3 lamp_place;  // The x and z of the table's middle, and 1 over the room's scale.

// Together they light level print in the middle of the table to just under white.
const vec3 lamp_color = vec3(1.0, 0.895, 0.73) * 1.13;
const vec3 fill_color = vec3(0.235, 0.285, 0.375);
const vec3 to_fill = vec3(0.55, 0.45, 0.70);

// Gamma 2 stands in for sRGB on textures: it is undone exactly on the way out, and needs no pow().
vec3 decode(vec3 color) { return color * color; }
vec3 encode(vec3 color) { return sqrt(color); }

// The highlight roll-off of Khronos PBR Neutral, which leaves printed colours as they are.
vec3 tone_map(vec3 color) {
    const float start = 0.8;
    const float room = 1.0 - start;
    float peak = max(max(color.r, color.g), max(color.b, start));
    float new_peak = 1.0 - room * room / (peak + room - start);
    return mix(color * (new_peak / peak), vec3(new_peak), 1.0 - 1.0 / (0.15 * (peak - new_peak) + 1.0));
}

vec2 on_table(vec3 world) { return (world.xz - lamp_place.xy) * lamp_place.z; }

// The lamp's pool of light, which fades toward the table's edge.
float pool(vec2 place) {
    vec2 off_centre = place - vec2(-0.5, 0.3);
    float spread = dot(off_centre, off_centre) / 135.0;
    return 1.0 / (1.0 + spread * spread * spread);
}

float softbox(vec3 direction, vec3 toward, float size, float blur) {
    return smoothstep(size - blur, min(size + blur, 1.0), dot(direction, toward));
}

// What metal mirrors: the lit board below, a dim room, and three softboxes.
vec3 room(vec3 direction, float roughness) {
    float blur = 0.03 + 0.45 * roughness * roughness + 0.1 * roughness;
    vec3 color = mix(vec3(0.30, 0.26, 0.20), vec3(0.10, 0.11, 0.14), smoothstep(-0.6, 0.0, direction.y));
    color += vec3(1.5, 1.32, 1.05) * softbox(direction, to_lamp, 0.88, blur);
    color += vec3(0.36, 0.44, 0.58) * softbox(direction, vec3(0.85, 0.45, -0.27), 0.8, blur);
    color += vec3(0.48, 0.46, 0.44) * softbox(direction, vec3(0.25, 0.35, 0.9), 0.8, blur);
    return color;
}

// GGX (Walter et al. 2007) with Hammon's 2017 fit of the Smith visibility term, scaled by pi like the lamp.
float highlight(vec3 n, vec3 v, float n_dot_l, float n_dot_v, float roughness) {
    float alpha = roughness * roughness;
    float n_dot_h = max(dot(n, normalize(v + to_lamp)), 0.0);
    float spread = alpha / (n_dot_h * n_dot_h * (alpha * alpha - 1.0) + 1.0);
    return spread * spread * 0.5 / mix(2.0 * n_dot_l * n_dot_v, n_dot_l + n_dot_v, alpha);
}

// What a level surface mirrors of a wide lamp across the room. It is faint from above, so print stays clear.
vec3 sheen_at(vec3 world, float roughness) {
    vec3 v = normalize(eye - world);
    float grazing = 1.0 - max(v.y, 0.0);
    float fresnel = 0.04 + 0.96 * grazing * grazing * grazing * grazing;
    float off_centre = 1.0 - dot(vec3(-v.x, v.y, -v.z), normalize(vec3(-0.42, 0.62, -0.66)));
    float lobe = exp(-off_centre / (0.3 * roughness * roughness + 0.02));
    return vec3(1.0, 0.7, 0.42) * (fresnel * (1.0 - roughness) * (0.03 + 1.5 * lobe));
}

// What a point sends to the eye. A shadow takes away only the lamp's part.
struct Light {
    vec3 lamp;
    vec3 room;
};

// The board throws warm light up, and a cool softbox lights the sides that the lamp misses.
vec3 fill_on(vec3 n) {
    vec3 around = mix(vec3(0.30, 0.25, 0.19), fill_color, n.y * 0.5 + 0.5);
    return around + fill_color * (0.75 * max(dot(n, to_fill) - to_fill.y * max(n.y, 0.0), 0.0));
}

Light light_matte(vec3 albedo, vec3 n) {
    const float sheen = 0.008;
    return Light(lamp_color * max(dot(n, to_lamp), 0.0) * (albedo + sheen), fill_on(n) * albedo + sheen);
}

Light light_piece(vec3 albedo, vec3 world, vec3 n) {
    float metallic = finish.x;
    float roughness = max(finish.y, 0.15);
    vec3 v = normalize(eye - world);
    float n_dot_l = max(dot(n, to_lamp), 0.0);
    float n_dot_v = max(dot(n, v), 0.01);

    // Schlick's Fresnel term (1994), damped on rough surfaces.
    vec3 head_on = mix(vec3(0.04), albedo, metallic);
    float grazing = 1.0 - n_dot_v;
    grazing *= grazing * grazing * grazing * grazing;
    vec3 fresnel = head_on + (max(vec3(1.0 - roughness), head_on) - head_on) * grazing;

    vec3 diffuse = albedo * (1.0 - metallic);
    return Light(lamp_color * n_dot_l * (diffuse + head_on * min(highlight(n, v, n_dot_l, n_dot_v, roughness), 12.0)),
                 fill_on(n) * diffuse + room(reflect(-v, n), roughness) * fresnel * (1.0 - roughness * roughness));
}

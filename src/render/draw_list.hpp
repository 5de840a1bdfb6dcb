// One frame, as plain values and handles. Anything may fill it; only the Renderer draws it.
#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <vector>

namespace parlor::render {

// The id of what has been released is never given to another.
enum class MeshId : std::uint32_t {};
enum class TextureId : std::uint32_t {};

/// Assets makes this texture first.
inline constexpr TextureId white_texture{0};

struct Material {
    glm::vec4 color{1};  ///< Linear, with opacity.
    float metallic = 0;
    float roughness = 0.5F;
    float glow = 0;  ///< The share of its colour that it shows without light.
    TextureId texture = white_texture;

    bool operator==(const Material&) const = default;
};

enum class Layer : std::uint8_t {
    piece,    ///< Fully shaded, and casts a shadow.
    surface,  ///< Large and flat, so shaded cheaply.
    water,    ///< A surface on which foam and caustics show.
    decal,    ///< Lies on a surface and blends with it, in the order given.

    // The rest lie over the finished picture, so moving them costs little.
    caustics,  ///< Light that plays on water, where the machine affords it.
    foam,      ///< Wavelets on water. Each drifts by its vertices' normals, from the phase in their u.
    effect,    ///< Unlit, blended and hidden by nothing: a halo, or confetti.
    held,      ///< Blends, and is shown at its own colours: a card in the hand.
};

/// Whether the layer is part of the picture that is kept from frame to frame.
constexpr bool is_kept(Layer layer) {
    return layer == Layer::piece || layer == Layer::surface || layer == Layer::water || layer == Layer::decal;
}

struct Item {
    MeshId mesh{};
    Material material;
    glm::mat4 transform{1};
    Layer layer = Layer::piece;

    bool operator==(const Item&) const = default;
};

/// A lens's depth of field.
struct Focus {
    float distance = 1;  ///< Of what is sharp, along the line of sight.
    float blur = 0;      ///< The radius to which the far distance is blurred, as a share of the height.

    bool operator==(const Focus&) const = default;
};

/// Where the lamp hangs. Its pool of light and its shadows grow with `scale`, to cover a larger board.
struct Lamp {
    glm::vec2 centre{};
    float scale = 1;

    bool operator==(const Lamp&) const = default;
};

struct DrawList {
    glm::mat4 view_projection{1};
    glm::vec3 eye{};
    Focus focus;
    Lamp lamp;
    std::vector<Item> items;

    bool operator==(const DrawList&) const = default;
};

/// The interface, as triangles in pixels from the top left.
struct Overlay {
    struct Vertex {
        glm::vec2 position;
        glm::vec2 uv;
        std::uint32_t rgba;
    };
    struct Batch {
        glm::vec4 clip;  ///< Left, top, right, bottom.
        TextureId texture;
        int first_index;
        int index_count;
        int first_vertex;
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint16_t> indices;
    std::vector<Batch> batches;
};

struct Frame {
    glm::ivec2 size{};
    DrawList scene;
    Overlay overlay;
    bool at_rest = false;  ///< Nothing is about to move, so a slow, fine picture would hold nothing up.
};

/// 0xRRGGBB in sRGB as a linear colour.
glm::vec4 linear(std::uint32_t rgb, float opacity = 1);

}  // namespace parlor::render

#include "app/setup/preview.hpp"

#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

/// Draws all eight tokens on a stand before the board. Those that are taken have their seat's colour.
void draw_tokens(render::DrawList& list, scene::Stage& stage, const std::vector<SeatSetup>& seats,
                 const scene::Extent& board) {
    constexpr float size = 1.75F;
    constexpr float depth = 5;
    // Under the board's face nothing takes shadows, which end short of the front row.
    constexpr float top = -0.02F;
    const float width = 2 * board.reach.x;
    const glm::vec2 middle = board.centre + glm::vec2{0, board.reach.x + 0.15F + depth / 2};
    const render::Model& slab = stage.assets().model("slab");
    const glm::vec3 foot = scene::above(middle, scene::table_height);
    slab.draw(list, scene::placed(foot, {width - 0.3F, top - foot.y, depth - 0.3F}), render::linear(0xE4D7BA),
              render::Layer::surface);
    slab.draw(list, scene::placed(foot, {width, top - 0.02F - foot.y, depth}), render::linear(0x9A7434),
              render::Layer::surface);

    for (int token = 0; token < static_cast<int>(token_names.size()); ++token) {
        const glm::vec2 offset{1.42F * (static_cast<float>(token) - 3.5F), token % 2 == 0 ? -0.5F : 1.25F};
        const glm::vec3 at = scene::above(middle + offset, top);
        const auto holder = std::ranges::find(seats, token, &SeatSetup::token);
        const glm::vec4 tint = holder != seats.end() ? scene::seat_tint(*holder) : render::linear(0x3C4450);
        scene::token_model(stage.assets(), token).draw(list, scene::placed(at, glm::vec3{size}), tint);
        stage.draw_contact_shadow(list, at, size / 2);
    }
}

}  // namespace

void SetupPreview::show(const Setup& setup) {
    if (shown_ && setup_ == setup) return;
    setup_ = setup;
    const std::optional<scene::Viewpoint> view = shown_ ? std::optional(table().showcase()) : std::nullopt;
    shown_ = game_.host(stage_, nearest_game());
    if (view != table().showcase()) stage_.camera().go_to(table().showcase());
}

std::unique_ptr<Session> SetupPreview::nearest_game() {
    const GameKind& kind = *game_.kind;
    const OptionValues& plain = kind.options.presets().front().options;
    Setup same_board = setup_;
    for (const auto& [name, value] : plain) {
        if (std::holds_alternative<int>(value)) same_board.options[name] = value;
    }
    fault_ = {};
    for (const Setup* candidate : {&setup_, &same_board}) {
        try {
            return start_session(kind, *candidate);
        } catch (const Error& error) {
            if (fault_.empty())
                fault_ = msg("These rules cannot be played: {cause}.", {{"cause", error.message()}});
        }
    }
    return start_session(kind, {.options = plain, .seed = setup_.seed, .seats = setup_.seats});
}

void SetupPreview::draw(render::DrawList& list) const {
    table().draw(list);
    // A shuffled board needs all the room to itself.
    if (!game_.kind->shuffled_board) draw_tokens(list, stage_, setup_.seats, table().extent());
}

}  // namespace parlor::app

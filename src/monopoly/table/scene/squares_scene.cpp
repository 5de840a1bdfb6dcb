#include "monopoly/table/scene/squares_scene.hpp"

#include <fmt/core.h>

#include <optional>

#include "monopoly/art/layout.hpp"
#include "monopoly/art/paint.hpp"
#include "monopoly/table/cues.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

using render::Layer;
using scene::above;
using scene::placed;

constexpr float tag_swell_seconds = 0.3F;

std::optional<RentTag> tag_of(const GameInfo& game, const TableView& state, Square deed) {
    using Kind = TagDesign::Kind;
    const Seat owner = state.owner(deed);
    if (owner == Seat::none) return std::nullopt;
    const int color = game.seating[owner].color;
    if (state.mortgaged.contains(deed)) return RentTag{color, Kind::mortgaged, 0};
    if (!earns_rent(game.rules, state, deed)) return RentTag{color, Kind::sum, 0};
    const Rent rent = rent_of(game.rules, state, deed, 1);
    return RentTag{color, rent.basis == Rent::Basis::utilities ? Kind::times_roll : Kind::sum, rent.amount()};
}

}  // namespace

SquaresScene::SquaresScene(render::Assets& assets, const GameInfo& game, const BoardTextures& textures)
    : assets_(assets),
      game_(game),
      textures_(textures),
      house_(assets.model("house")),
      hotel_(assets.model("hotel")) {}

void SquaresScene::draw(render::DrawList& list, const Happenings& now, SquareSet highlighted) const {
    for (const Square deed : now.shown.mortgaged) {
        const glm::vec2 size = layout::size(deed);
        list.items.push_back({assets_.quad(),
                              {.texture = textures_.mortgage_veil},
                              placed(above(layout::centre(deed), 0.006F), {size.x, 1, size.y}),
                              Layer::decal});
    }
    for (const Square square : highlighted) draw_highlight(list, square);
    for (const Square deed : game_.rules.board.deeds) draw_tag(list, deed, now);
    for (const Square street : game_.rules.board.streets) draw_buildings(list, street, now);
}

void SquaresScene::draw_highlight(render::DrawList& list, Square square) const {
    const glm::vec2 size = layout::size(square);
    const render::TextureId frame =
        assets_.texture(fmt::format("highlight {} {}", size.x, size.y), render::Texture::Use::scene,
                        [size] { return paint_highlight(size); });
    const glm::vec2 whole = size + 2 * highlight_reach;
    list.items.push_back({assets_.quad(),
                          {.glow = 1, .texture = frame},
                          placed(above(layout::centre(square), 0.008F), {whole.x, 1, whole.y}),
                          Layer::decal});
}

void SquaresScene::draw_tag(render::DrawList& list, Square deed, const Happenings& now) const {
    const std::optional<RentTag> tag = tag_of(game_, now.shown, deed);
    if (!tag) return;
    const Moment* change = now.latest([&](const Moment& moment) {
        return moment.contacted && tag_of(game_, moment.before, deed) != tag_of(game_, moment.after, deed);
    });
    const float swell = change == nullptr ? 0 : scene::arc(share_after_contact(*change, tag_swell_seconds));
    const glm::vec2 size = layout::tag_size * (1 + 0.3F * swell);
    // It is unlit, so that no shadow dims it.
    list.items.push_back({assets_.quad(),
                          {.glow = 1, .texture = textures_.tag(assets_, *tag)},
                          placed(above(layout::tag_centre(deed), 0.01F), {size.x, 1, size.y}),
                          Layer::decal});
    const int houses = now.shown.level(deed);
    if (houses == 0 || houses == game_.rules.options.hotel_level()) return;
    list.items.push_back({assets_.quad(),
                          {.glow = 1, .texture = textures_.house_count(assets_, houses)},
                          placed(above(layout::house_count_centre(deed), 0.012F),
                                 {layout::house_count_size.x, 1, layout::house_count_size.y}),
                          Layer::decal});
}

void SquaresScene::draw_buildings(render::DrawList& list, Square street, const Happenings& now) const {
    const Moment* change = now.latest(
        [street](const Moment& moment) { return moment.before.level(street) != moment.after.level(street); });
    const int before = (change != nullptr ? change->before : now.shown).level(street);
    const int after = (change != nullptr ? change->after : now.shown).level(street);
    const float share = change != nullptr ? scene::share_of(change->time, 0, change->timing.contact) : 1;
    const float settled = change != nullptr ? share_after_contact(*change, building_seconds) : 1;

    // A building that comes drops into place and settles; one that goes shrinks away.
    const auto draw_one = [&](const render::Model& model, glm::vec2 at, float size, bool stood, bool stands) {
        const float shrink = stands ? 1 : stood ? 1 - share : 0;
        const float drop = stood ? 0 : 1.2F * (1 - share * share);
        const float squash = stood ? 0 : 0.2F * scene::arc(settled);
        if (shrink > 0)
            model.draw(list,
                       placed(above(at, drop), size * shrink * (1.0F + squash * glm::vec3{0.5F, -1, 0.5F})));
    };
    // A roof hides what lies behind it, so buildings stand a little toward the viewer.
    const bool in_row = layout::outward(street).x == 0;
    const glm::vec2 band = layout::point_on(street, layout::band_depth / 2 - (in_row ? 0 : 0.03F)) +
                           glm::vec2{0, layout::is_far(street) ? 0.11F : 0.05F};
    const Options& options = game_.rules.options;
    const int hotel = options.hotel_level();
    draw_one(hotel_, band, in_row ? 1.1F : 1, before == hotel, after == hotel);

    const auto places = static_cast<float>(options.houses_per_hotel);
    const float spacing = 0.96F / places;
    const float house_size = std::min(spacing / 0.25F, 1.1F);
    for (int house = 0; house < options.houses_per_hotel; ++house) {
        const float along = spacing * (static_cast<float>(house) - (places - 1) / 2);
        // In a column they zigzag, or their roofs would run into one.
        const float aside = in_row ? 0 : house % 2 == 0 ? -0.075F : 0.075F;
        draw_one(house_, band + layout::forward(street) * along + layout::outward(street) * aside, house_size,
                 house < before && before != hotel, house < after && after != hotel);
    }
}

}  // namespace parlor::monopoly

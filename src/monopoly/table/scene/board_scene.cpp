#include "monopoly/table/scene/board_scene.hpp"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include "monopoly/art/layout.hpp"
#include "monopoly/art/paint.hpp"
#include "monopoly/table/scene/confetti.hpp"
#include "monopoly/table/scene/holdings_scene.hpp"
#include "monopoly/table/scene/mats.hpp"
#include "monopoly/table/scene/tokens.hpp"
#include "monopoly/table/timing.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using render::Layer;
using scene::above;
using scene::placed;

constexpr float deck_height = 0.17F;
constexpr float held_card_share = 0.54F;

/// The turn that lays a model's x axis along the square's side of the board.
float turn_along(Square square) {
    return layout::outward(square).x == 0 ? 0 : glm::half_pi<float>() * -layout::outward(square).x;
}

glm::vec3 flat(glm::vec2 size) {
    return {size.x, 1, size.y};
}

}  // namespace

BoardScene::BoardScene(scene::Stage& stage, const GameInfo& game)
    : stage_(stage),
      game_(game),
      quad_(stage.assets().quad()),
      slab_(stage.assets().model("slab")),
      house_(stage.assets().model("house")),
      hotel_(stage.assets().model("hotel")),
      cage_(stage.assets().model("cage")),
      textures_(stage.assets(), game.edition, stage.language()) {}

scene::Extent BoardScene::extent() const {
    return {{layout::board_half + 0.04F, mats::reach}};
}

scene::Viewpoint BoardScene::showcase() const {
    return {.pitch = 50, .zoom = 0.95F, .pan = {0, 1.8F}};
}

void BoardScene::draw(render::DrawList& list, const TableView& shown, const Moment* moment,
                      std::span<const Moment> /*fading*/, SquareSet highlighted) const {
    constexpr float width = 2 * layout::board_half;
    list.items.push_back(
        {quad_, {.texture = textures_.board}, placed({}, {width, 1, width}), Layer::surface});
    slab_.draw(
        list,
        placed({0, scene::table_height, 0}, {width + 0.16F, -scene::table_height - 0.02F, width + 0.16F}),
        render::linear(game_.edition.theme.field), Layer::surface);
    draw_ownership(list, shown);
    if (const auto* group = showing<event::GroupCompleted>(moment))
        highlighted = highlighted | game_.rules.board.group_of(group->square);
    for (const Square square : highlighted) draw_highlight(list, square);
    draw_buildings(list, shown, moment);
    draw_tokens(list, shown, moment);
    draw_decks(list);
    draw_holdings(list, stage_.assets(), textures_, game_, shown, moment);
    if (moment != nullptr && !stage_.camera().reduced_motion()) draw_confetti(list, quad_, game_, *moment);
    if (const auto* card = showing<event::CardDrawn>(moment)) draw_card(list, *moment, card->drawn);
}

Square BoardScene::square_at(glm::vec2 pixel) const {
    const std::optional<glm::vec2> point = stage_.camera().ground_at(pixel);
    for (Square square = 0; point && square < square_count; ++square) {
        const glm::vec2 beyond = glm::abs(*point - layout::centre(square)) - layout::size(square) / 2.0F;
        if (beyond.x <= 0 && beyond.y <= 0) return square;
    }
    return no_square;
}

void BoardScene::draw_ownership(render::DrawList& list, const TableView& shown) const {
    SquareSet stood_on;
    for (const Seat seat : game_.seating.everyone()) {
        if (shown.playing(seat)) stood_on.insert(shown.players[seat].square);
    }
    for (const Square deed : game_.rules.board.deeds) {
        const Seat owner = shown.owner(deed);
        if (owner == Seat::none) continue;
        // A mortgage takes the kerb's half of the owner's plate.
        const bool mortgaged = shown.mortgaged.contains(deed);
        const float depth = mortgaged ? 0.26F : 0.26F + layout::kerb_depth;
        const glm::vec2 outward = layout::outward(deed);
        const glm::vec2 edge = outward * (layout::square_depth / 2);
        draw_plate(list, owner, layout::centre(deed) + edge + outward * (0.27F - depth / 2), {0.94F, depth},
                   outward.x == 0 ? 0 : -glm::half_pi<float>());
        if (mortgaged) draw_mortgage(list, deed);
        // A token hides the plate, so a small one shows across the square, beside the count of houses.
        if (stood_on.contains(deed)) {
            const glm::vec2 aside{0, outward.x == 0 ? 0 : 0.24F};
            draw_plate(list, owner, layout::centre(deed) - edge - outward * 0.2F + aside, glm::vec2{0.34F},
                       0);
        }
    }
}

void BoardScene::draw_plate(render::DrawList& list, Seat owner, glm::vec2 at, glm::vec2 size,
                            float turn) const {
    const SeatSetup& seat = game_.seating[owner];
    const render::TextureId plate =
        stage_.assets().texture(fmt::format("plate {} {}", size.x, size.y), render::Texture::Use::scene,
                                [size] { return paint_plate(size); });
    list.items.push_back({quad_,
                          {.color = scene::seat_tint(seat), .texture = plate},
                          placed(above(at, 0.006F), flat(size), turn),
                          Layer::decal});
    list.items.push_back({scene::symbol_mesh(stage_.assets(), seat.color),
                          {.color = render::linear(ui::color::ink.rgb)},
                          placed(above(at, 0.008F), glm::vec3{0.05F + 0.155F * size.y}),
                          Layer::decal});
}

void BoardScene::draw_mortgage(render::DrawList& list, Square deed) const {
    const glm::vec2 outward = layout::outward(deed);
    const glm::vec2 kerb =
        layout::centre(deed) + outward * (layout::square_depth - layout::kerb_depth) / 2.0F;
    list.items.push_back({quad_,
                          {.texture = textures_.mortgage_veil},
                          placed(above(layout::centre(deed), 0.006F), flat(layout::size(deed))),
                          Layer::decal});
    list.items.push_back({quad_,
                          {.texture = textures_.mortgage_label},
                          placed(above(kerb, 0.008F), flat({1, layout::kerb_depth}), turn_along(deed)),
                          Layer::decal});
}

void BoardScene::draw_highlight(render::DrawList& list, Square square) const {
    constexpr float line = 0.06F;
    const glm::vec2 size = layout::size(square);
    const render::Material glow{.color = render::linear(0xFFC94D), .glow = 1};
    for (const float side : {-0.5F, 0.5F}) {
        const glm::vec2 centre = layout::centre(square);
        list.items.push_back(
            {quad_, glow,
             placed(above(centre + glm::vec2{side * size.x, 0}, 0.01F), flat({line, size.y + line})),
             Layer::decal});
        list.items.push_back(
            {quad_, glow,
             placed(above(centre + glm::vec2{0, side * size.y}, 0.01F), flat({size.x + line, line})),
             Layer::decal});
    }
}

void BoardScene::draw_buildings(render::DrawList& list, const TableView& shown, const Moment* moment) const {
    const Options& options = game_.rules.options;
    const float spacing = 0.96F / static_cast<float>(options.houses_per_hotel);
    const float house_size = std::min(spacing / 0.245F, 1.2F);
    for (const Square street : game_.rules.board.streets) {
        const int before = moment != nullptr ? moment->before.level(street) : shown.level(street);
        const int after = moment != nullptr ? moment->after.level(street) : before;
        const float share = moment != nullptr ? scene::share_of(moment->time, 0, moment->timing.contact) : 1;
        // Buildings stand a little forward of the band's middle, since their roofs hide what lies behind.
        const glm::vec2 band = layout::centre(street) +
                               glm::vec2{0, layout::outward(street).x == 0 ? 0.07F : 0.03F} -
                               layout::outward(street) * (layout::square_depth - layout::band_depth) / 2.0F;
        const float settled =
            moment != nullptr ? scene::share_of(moment->time, moment->timing.contact, building_seconds) : 1;
        // A building that comes drops into place and settles; one that goes shrinks away.
        const auto draw_one = [&](const render::Model& model, glm::vec2 at, float size, float turn,
                                  bool stood, bool stands) {
            const float shrink = stands ? 1 : stood ? 1 - share : 0;
            const float drop = stood ? 0 : 1.2F * (1 - share * share);
            const float squash = stood ? 0 : 0.2F * scene::arc(settled);
            if (shrink > 0)
                model.draw(list, placed(above(at, drop),
                                        size * shrink * (1.0F + squash * glm::vec3{0.5F, -1, 0.5F}), turn));
        };
        const int hotel = options.hotel_level();
        draw_one(hotel_, band, 1.35F, turn_along(street), before == hotel, after == hotel);
        for (int house = 0; house < options.houses_per_hotel; ++house) {
            const float along = spacing * (static_cast<float>(house) + 0.5F) - 0.48F;
            // Each turns its pale gable to the viewer, which sets it off from the roof before it.
            draw_one(house_, band + layout::forward(street) * along, house_size, 0,
                     house < before && before != hotel, house < after && after != hotel);
        }
        if (shown.level(street) > 0 && shown.level(street) != hotel)
            draw_house_count(list, street, shown.level(street));
    }
}

void BoardScene::draw_house_count(render::DrawList& list, Square street, int houses) const {
    // Only on the side rows do houses stand one behind another.
    if (layout::outward(street).x == 0) return;
    const render::TextureId disc =
        stage_.assets().texture(fmt::format("houses {}", houses), render::Texture::Use::scene,
                                [houses] { return paint_house_count(houses); });
    const glm::vec2 at = layout::centre(street) -
                         layout::outward(street) * (layout::square_depth / 2 + 0.2F) - glm::vec2{0, 0.18F};
    list.items.push_back({quad_,
                          {.glow = 0.6F, .texture = disc},
                          placed(above(at, 0.008F), flat({0.36F, 0.4F})),
                          Layer::decal});
}

void BoardScene::draw_tokens(render::DrawList& list, const TableView& shown, const Moment* moment) const {
    for (int at = 0; at < shown.seats; ++at) {
        const Seat seat = seat_at(at);
        const TokenPose pose = token_pose(shown, moment, seat);
        if (pose.size <= 0) continue;
        const glm::vec4 tint = scene::seat_tint(game_.seating[seat]);
        const glm::mat4 transform = glm::rotate(placed(pose.at, glm::vec3{pose.size}), pose.lean, {0, 0, 1});
        scene::token_model(stage_.assets(), game_.seating[seat].token).draw(list, transform, tint);
        if (const TokenPose cage = cage_pose(shown, moment, seat); cage.size > 0)
            cage_.draw(list, placed(cage.at, glm::vec3{cage.size}));
        const glm::vec3 ground{pose.at.x, 0, pose.at.z};
        stage_.draw_contact_shadow(list, ground, pose.size / 2, pose.at.y);
        // The ring is pale, because the token may stand on a plate of its own colour.
        if (seat == shown.turn && shown.winner == Seat::none)
            stage_.draw_ring(list, ground, pose.size * 0.68F, render::linear(ui::color::text.rgb));
    }
}

void BoardScene::draw_decks(render::DrawList& list) const {
    for (const Deck deck : both_decks) {
        const glm::vec2 at = layout::deck_centre(deck);
        const glm::vec2 size = layout::card_size - 0.05F;
        slab_.draw(list, placed(above(at), {size.x, deck_height - 0.012F, size.y}),
                   render::linear(game_.edition.theme.paper));
        list.items.push_back({quad_,
                              {.texture = textures_.card_backs.at(static_cast<std::size_t>(deck))},
                              placed(above(at, deck_height), flat(layout::card_size)),
                              Layer::decal});
    }
}

void BoardScene::draw_card(render::DrawList& list, const Moment& moment, Drawn drawn) const {
    const float out = scene::share_of(moment.time, 0, card_flight_seconds);
    const float back =
        scene::share_of(moment.time, moment.timing.end - card_return_seconds, moment.timing.end);
    // The card lifts clear of the deck before it sets off.
    const float lift = 0.7F * scene::ease(scene::share_of(out - back, 0, 0.3F));
    const float share = scene::ease(scene::share_of(out - back, 0.15F, 1));

    const glm::mat4 held = stage_.camera().holding(layout::card_size.y, held_card_share);
    const float held_size = glm::length(glm::vec3(held[0]));
    const glm::quat tilt =
        glm::slerp(glm::quat{1, 0, 0, 0}, glm::quat_cast(glm::mat3(held) / held_size), share);
    const glm::vec3 at = glm::mix(above(layout::deck_centre(drawn.deck), deck_height + 0.02F + lift),
                                  glm::vec3(held[3]), share);
    const glm::mat4 pose = placed(at, glm::vec3{std::lerp(1.0F, held_size, share)}) * glm::mat4_cast(tilt);
    const float flip = glm::pi<float>() * scene::share_of(share, 0.2F, 1);

    const auto deck = static_cast<std::size_t>(drawn.deck);
    for (const auto& [texture, turn] :
         {std::pair{textures_.card_backs.at(deck), flip},
          {textures_.card_faces.at(deck).at(drawn.card), flip - glm::pi<float>()}}) {
        list.items.push_back({quad_,
                              {.texture = texture},
                              glm::scale(glm::rotate(pose, turn, {0, 0, 1}), flat(layout::card_size)),
                              Layer::held});
    }
}

}  // namespace parlor::monopoly

#include "monopoly/table/board_scene.hpp"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include "monopoly/art/layout.hpp"
#include "monopoly/art/paint.hpp"
#include "monopoly/table/beats.hpp"
#include "monopoly/table/tokens.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using render::Layer;
using scene::above;
using scene::placed;

constexpr int print_pixels = 4096;
constexpr float deck_height = 0.17F;
constexpr float marker_height = 0.06F;
constexpr float held_card_share = 0.54F;

/// The turn that lays a model's x axis along the square's side of the board.
float turn_along(Square square) {
    return layout::outward(square).x == 0 ? 0 : glm::half_pi<float>() * -layout::outward(square).x;
}

glm::vec3 flat(glm::vec2 size) {
    return {size.x, 1, size.y};
}

}  // namespace

BoardScene::BoardScene(scene::Stage& stage, const Cast& cast)
    : stage_(stage),
      cast_(cast),
      quad_(stage.assets().quad()),
      slab_(stage.assets().model("slab")),
      marker_(stage.assets().model("marker")),
      house_(stage.assets().model("house")),
      hotel_(stage.assets().model("hotel")) {
    // The textures outlive this game, so they paint from their own copy of its edition.
    const auto edition = std::make_shared<const Edition>(cast.edition);
    const auto printed = [&](const std::string& label, std::function<render::Image()> paint) {
        return stage.assets().texture(fmt::format("{} {}", edition->fingerprint, label),
                                      render::Texture::Use::scene, std::move(paint));
    };
    print_ = printed("board", [edition] { return paint_board(*edition, print_pixels); });
    stamp_ = printed("stamp", [edition] { return paint_mortgage_stamp(*edition); });
    for (const Deck deck : both_decks) {
        const auto at = static_cast<std::size_t>(deck);
        backs_.at(at) =
            printed(fmt::format("back {}", at), [edition, deck] { return paint_card_back(*edition, deck); });
        for (int card = 0; card < cards_per_deck; ++card) {
            faces_.at(at).at(card) = printed(fmt::format("face {} {}", at, card), [edition, deck, card] {
                return paint_card_face(*edition, deck, card);
            });
        }
    }
}

void BoardScene::draw(render::DrawList& list, const State& shown, const Moment* moment, SquareSet lit) const {
    constexpr float width = 2 * layout::board_half;
    list.items.push_back({quad_, {.texture = print_}, placed({}, {width, 1, width}), Layer::surface});
    slab_.draw(
        list,
        placed({0, scene::table_height, 0}, {width + 0.16F, -scene::table_height - 0.02F, width + 0.16F}),
        render::linear(cast_.edition.theme.field), Layer::surface);
    draw_ownership(list, shown);
    if (const auto* group = showing<event::GroupCompleted>(moment))
        lit = lit | cast_.rules.board.group_of(group->square);
    for (const Square square : lit) draw_highlight(list, square);
    draw_buildings(list, shown, moment);
    draw_tokens(list, shown, moment);
    draw_decks(list);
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

void BoardScene::draw_ownership(render::DrawList& list, const State& shown) const {
    for (const Square deed : cast_.rules.board.deeds) {
        const Seat owner = shown.owner(deed);
        if (owner == Seat::none) continue;
        const SeatSetup& seat = cast_.setup[owner];
        const glm::vec2 rim =
            layout::centre(deed) + layout::outward(deed) * (layout::square_depth / 2 + 0.15F);
        marker_.draw(list, placed(above(rim), {1.06F, 1, 1.2F}, turn_along(deed)), scene::seat_tint(seat));
        list.items.push_back({scene::symbol_mesh(stage_.assets(), seat.color),
                              {.color = render::linear(cast_.edition.theme.ink)},
                              placed(above(rim, marker_height + 0.012F), glm::vec3{0.1F}),
                              Layer::decal});
        if (shown.mortgaged.contains(deed)) {
            const float turn = layout::outward(deed).x == 0 ? glm::half_pi<float>() : 0;
            list.items.push_back(
                {quad_,
                 {.texture = stamp_},
                 placed(above(layout::centre(deed), 0.008F), {layout::square_depth, 1, 1}, turn),
                 Layer::decal});
        }
    }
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

void BoardScene::draw_buildings(render::DrawList& list, const State& shown, const Moment* moment) const {
    const Options& options = cast_.rules.options;
    const float spacing = 0.96F / static_cast<float>(options.houses_per_hotel);
    const float house_size = std::min(spacing / 0.245F, 1.2F);
    for (const Square street : cast_.rules.board.streets) {
        const int before = moment != nullptr ? moment->before.level(street) : shown.level(street);
        const int after = moment != nullptr ? moment->after.level(street) : before;
        const float share = moment != nullptr ? scene::share_of(moment->time, 0, moment->timing.contact) : 1;
        const glm::vec2 band = layout::centre(street) -
                               layout::outward(street) * (layout::square_depth - layout::band_depth) / 2.0F;
        // A building that comes drops into place; one that goes shrinks away.
        const auto draw_one = [&](const render::Model& model, glm::vec2 at, float size, bool stood,
                                  bool stands) {
            const float shrink = stands ? 1 : stood ? 1 - share : 0;
            const float drop = stood ? 0 : 1.2F * (1 - share * share);
            if (shrink > 0)
                model.draw(list, placed(above(at, drop), glm::vec3{size * shrink}, turn_along(street)));
        };
        const int hotel = options.hotel_level();
        draw_one(hotel_, band, 1.35F, before == hotel, after == hotel);
        for (int house = 0; house < options.houses_per_hotel; ++house) {
            const float along = spacing * (static_cast<float>(house) + 0.5F) - 0.48F;
            draw_one(house_, band + layout::forward(street) * along, house_size,
                     house < before && before != hotel, house < after && after != hotel);
        }
    }
}

void BoardScene::draw_tokens(render::DrawList& list, const State& shown, const Moment* moment) const {
    for (int at = 0; at < shown.seats; ++at) {
        const Seat seat = seat_at(at);
        const TokenPose pose = token_pose(shown, moment, seat);
        if (pose.size <= 0) continue;
        const glm::vec4 tint = scene::seat_tint(cast_.setup[seat]);
        const glm::mat4 transform = glm::rotate(placed(pose.at, glm::vec3{pose.size}), pose.lean, {0, 0, 1});
        scene::token_model(stage_.assets(), cast_.setup[seat].token).draw(list, transform, tint);
        const glm::vec3 ground{pose.at.x, 0, pose.at.z};
        stage_.draw_contact_shadow(list, ground, pose.size / 2, pose.at.y);
        if (seat == shown.turn && shown.winner == Seat::none)
            stage_.draw_ring(list, ground, pose.size * 0.7F, tint);
    }
}

void BoardScene::draw_decks(render::DrawList& list) const {
    for (const Deck deck : both_decks) {
        const glm::vec2 at = layout::deck_centre(deck);
        const glm::vec2 size = layout::card_size - 0.05F;
        slab_.draw(list, placed(above(at), {size.x, deck_height - 0.012F, size.y}),
                   render::linear(cast_.edition.theme.paper));
        list.items.push_back({quad_,
                              {.texture = backs_.at(static_cast<std::size_t>(deck))},
                              placed(above(at, deck_height), flat(layout::card_size)),
                              Layer::decal});
    }
}

void BoardScene::draw_card(render::DrawList& list, const Moment& moment, Drawn drawn) const {
    const float out = scene::share_of(moment.time, 0, card_flight_seconds);
    const float back =
        scene::share_of(moment.time, moment.timing.end - card_return_seconds, moment.timing.end);
    const float share = scene::ease(out - back);

    const glm::mat4 held = stage_.camera().holding(layout::card_size.y, held_card_share);
    const float held_size = glm::length(glm::vec3(held[0]));
    const glm::quat tilt =
        glm::slerp(glm::quat{1, 0, 0, 0}, glm::quat_cast(glm::mat3(held) / held_size), share);
    const glm::vec3 at =
        glm::mix(above(layout::deck_centre(drawn.deck), deck_height + 0.02F), glm::vec3(held[3]), share);
    const glm::mat4 pose = placed(at, glm::vec3{std::lerp(1.0F, held_size, share)}) * glm::mat4_cast(tilt);
    const float flip = glm::pi<float>() * scene::share_of(share, 0.2F, 1);

    const auto deck = static_cast<std::size_t>(drawn.deck);
    for (const auto& [texture, turn] :
         {std::pair{backs_.at(deck), flip}, {faces_.at(deck).at(drawn.card), flip - glm::pi<float>()}}) {
        list.items.push_back({quad_,
                              {.texture = texture},
                              glm::scale(glm::rotate(pose, turn, {0, 0, 1}), flat(layout::card_size)),
                              Layer::held});
    }
}

}  // namespace parlor::monopoly

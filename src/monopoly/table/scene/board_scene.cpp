#include "monopoly/table/scene/board_scene.hpp"

#include <glm/gtc/quaternion.hpp>

#include "monopoly/art/layout.hpp"
#include "monopoly/table/cues.hpp"
#include "monopoly/table/scene/confetti.hpp"
#include "monopoly/table/scene/holdings_scene.hpp"
#include "monopoly/table/scene/mats.hpp"
#include "monopoly/table/scene/token_figure.hpp"
#include "monopoly/table/scene/tokens.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using render::Layer;
using scene::above;
using scene::placed;

constexpr float deck_height = 0.17F;
constexpr float held_card_share = 0.54F;

glm::vec3 flat(glm::vec2 size) {
    return {size.x, 1, size.y};
}

}  // namespace

BoardScene::BoardScene(scene::Stage& stage, const GameInfo& game)
    : stage_(stage),
      game_(game),
      quad_(stage.assets().quad()),
      slab_(stage.assets().model("slab")),
      jail_(stage.assets().model("jail")),
      gate_(stage.assets().model("jail_gate")),
      textures_(stage.assets(), game.edition, stage.language(), game.rules.options.salary),
      squares_(stage.assets(), game, textures_) {
    if (game.edition.theme.miniatures != Theme::Miniatures::none) town_.emplace(stage, game);
}

scene::Extent BoardScene::extent() const {
    // Tokens on the far squares stand up behind the board. Of a lone player's mat, the far part is enough to
    // read the bills and the deeds by.
    const bool near_mat = mats::lone_player(game_.seating) != Seat::none;
    const float behind = layout::board_half + 0.55F;
    const float before = layout::board_half + (near_mat ? 0.92F : 0.1F);
    // Without that mat there is height to spare, and a steeper view makes the far squares larger.
    return {{layout::board_half + 0.08F, (before + behind) / 2},
            {0, (before - behind) / 2},
            near_mat ? 53.0F : 56.0F,
            0.105F};
}

scene::Viewpoint BoardScene::showcase() const {
    return {.pitch = 50, .zoom = 0.95F, .pan = {0, 1.8F}};
}

void BoardScene::draw(render::DrawList& list, const TableView& shown, const Moment* moment,
                      std::span<const Moment> fading, SquareSet highlighted) const {
    if (textures_.language.code() != stage_.language().code())
        textures_ =
            BoardTextures(stage_.assets(), game_.edition, stage_.language(), game_.rules.options.salary);
    const Happenings now{shown, moment, fading};
    if (town_ && stage_.miniatures()) draw_town(list, now);
    constexpr float width = 2 * layout::board_half;
    list.items.push_back(
        {quad_, {.texture = textures_.board}, placed({}, {width, 1, width}), Layer::surface});
    slab_.draw(
        list,
        placed({0, scene::table_height, 0}, {width + 0.16F, -scene::table_height - 0.02F, width + 0.16F}),
        render::linear(game_.edition.theme.field), Layer::surface);
    if (const auto* group = showing<event::GroupCompleted>(moment))
        highlighted = highlighted | game_.rules.board.group_of(group->square);
    squares_.draw(list, now, highlighted);
    draw_jail(list, gate_opening(moment));
    draw_tokens(list, shown, moment);
    draw_decks(list);
    draw_holdings(list, stage_.assets(), textures_, game_, now);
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

void BoardScene::draw_town(render::DrawList& list, const Happenings& now) const {
    town_->draw(list, now);
    constexpr glm::vec3 on_felt{0, 0.15F * layout::die_edge, 1.75F * layout::die_edge};
    list.items.push_back({quad_,
                          {.texture = textures_.title},
                          placed(above(layout::tray_centre) + on_felt, flat(felt_title_size)),
                          Layer::decal});
}

void BoardScene::draw_jail(render::DrawList& list, float opening) const {
    constexpr glm::vec2 hinge{-0.22F, 0.4F};
    constexpr float wide_open = -1.5F;
    jail_.draw(list, placed(above(layout::jail_centre)));
    gate_.draw(list, placed(above(layout::jail_centre + hinge), glm::vec3{1}, wide_open * opening));
}

void BoardScene::draw_tokens(render::DrawList& list, const TableView& shown, const Moment* moment) const {
    for (int at = 0; at < shown.seats; ++at) {
        const Seat seat = seat_at(at);
        const TokenPose pose = token_pose(shown, moment, seat);
        if (pose.size <= 0) continue;
        const glm::vec4 tint = scene::seat_tint(game_.seating[seat]);
        const glm::mat4 transform = glm::rotate(placed(pose.at, glm::vec3{pose.size}), pose.lean, {0, 0, 1});
        const glm::vec3 ground{pose.at.x, 0, pose.at.z};
        stage_.draw_contact_shadow(list, ground, pose.size / 2, pose.at.y);
        if (seat == shown.turn && shown.winner == Seat::none)
            stage_.draw_ring(list, ground, pose.size * 0.64F, tint);
        draw_token_figure(list, stage_.assets(), game_.seating[seat], transform);
    }
}

void BoardScene::draw_preview(render::DrawList& list, const TableView& shown, Square square) const {
    constexpr float lift = 0.3F;
    const SeatSetup& mover = game_.seating[shown.turn];
    const TokenPose pose = crowd_pose(square, false, 0, 1);
    stage_.draw_ring(list, pose.at, pose.size * 0.64F, scene::seat_tint(mover));
    const std::size_t first = list.items.size();
    draw_token_figure(list, stage_.assets(), mover,
                      placed(pose.at + glm::vec3{0, lift, 0}, glm::vec3{0.85F * pose.size}));
    for (render::Item& item : std::span(list.items).subspan(first)) {
        if (item.layer == Layer::piece) item.material = {.color = scene::seat_tint(mover), .glow = 0.5F};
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

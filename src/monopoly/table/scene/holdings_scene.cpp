#include "monopoly/table/scene/holdings_scene.hpp"

#include <fmt/core.h>

#include <cmath>

#include "monopoly/art/paint.hpp"
#include "monopoly/table/scene/mats.hpp"
#include "monopoly/table/timing.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"
#include "scene/stage.hpp"

namespace parlor::monopoly {
namespace {

using render::Layer;
using scene::placed;

constexpr glm::vec3 mat_top{0, scene::table_height + 0.012F, 0};
constexpr int tallest_pile = 12;
constexpr int bank_pile = 5;
constexpr int most_bills_in_flight = 6;

/// A whole pile is one mesh, and so one item. The top bill comes first, and hides the rest cheaply.
render::MeshId pile_mesh(render::Assets& assets, int bills) {
    return assets.mesh(fmt::format("pile {}", bills), [&] {
        const render::Mesh& quad = assets[assets.quad()];
        const float step = std::min(0.05F, 0.2F / static_cast<float>(std::max(bills - 1, 1)));
        render::Mesh pile;
        for (int bill = bills - 1; bill >= 0; --bill) {
            const auto below = static_cast<float>(bill);
            const glm::mat4 pose =
                placed({0, 0.0006F * below, step * (static_cast<float>(bills - 1) / 2 - below)},
                       {mats::bill_size.x, 1, mats::bill_size.y}, 0.022F * std::sin(2.4F * below));
            for (const std::uint32_t corner : quad.indices)
                pile.indices.push_back(static_cast<std::uint32_t>(pile.vertices.size()) + corner);
            for (render::Mesh::Vertex vertex : quad.vertices) {
                vertex.position = pose * glm::vec4{vertex.position, 1};
                pile.vertices.push_back(vertex);
            }
        }
        return pile;
    });
}

/// A mat's corners are cut from the mesh, because an opaque mat spares shading the table under it.
render::MeshId mat_mesh(render::Assets& assets, float width) {
    return assets.mesh(fmt::format("mat {}", width), [width] {
        constexpr float radius = 0.15F;
        constexpr int steps = 5;
        const glm::vec2 size{width, mats::depth};
        render::Mesh mat;
        int quarter = 0;
        for (const glm::vec2 corner : {glm::vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
            for (int step = 0; step <= steps; ++step) {
                const float angle =
                    glm::half_pi<float>() * static_cast<float>(quarter * steps + step) / steps;
                const glm::vec2 at =
                    corner * (size / 2.0F - radius) + radius * glm::vec2{std::cos(angle), std::sin(angle)};
                mat.vertices.push_back({scene::above(at), {0, 1, 0}, at / size + 0.5F});
            }
            ++quarter;
        }
        for (std::uint32_t at = 2; at < mat.vertices.size(); ++at)
            mat.indices.insert(mat.indices.end(), {0, at, at - 1});
        return mat;
    });
}

MatDesign design_of(Seat seat, std::uint32_t color, const Language& language) {
    MatDesign design{{mats::width(seat), mats::depth}, color};
    for (int rank = 0; rank < bill_ranks; ++rank) {
        const float x = mats::pile_spot(seat, max_seats, rank).x - mats::centre(seat, max_seats).x;
        design.slots.push_back({{x, 0}, mats::bill_size - 0.04F});
    }
    if (seat == Seat::none) {
        design.label = msg("Bank").in(language);
        design.label_box = {{design.size.x / 2 - 0.38F, 0.36F}, {0.54F, 0.3F}};
    }
    return design;
}

struct Holdings {
    render::DrawList& list;
    render::Assets& assets;
    const BoardTextures& textures;
    const GameInfo& game;
    const TableView& before;
    const TableView& after;
    const Moment* moment;

    void draw_paper(render::TextureId texture, glm::mat4 pose, glm::vec2 size, Layer layer) const {
        list.items.push_back(
            {assets.quad(), {.texture = texture}, glm::scale(pose, {size.x, 1, size.y}), layer});
    }

    void draw_mat(Seat seat) const {
        const bool bank = seat == Seat::none;
        const std::uint32_t color = bank                   ? game.edition.theme.accent
                                    : before.playing(seat) ? scene::seat_color(game.seating[seat].color).rgb
                                                           : 0x5A5E66;
        const render::TextureId leather =
            assets.texture(*textures.group, fmt::format("mat {} {}", bank, color),
                           render::Texture::Use::scene, [bank, color, language = textures.language] {
                               return paint_mat(design_of(bank ? Seat::none : seat_at(0), color, language));
                           });
        list.items.push_back({mat_mesh(assets, mats::width(seat)),
                              {.texture = leather},
                              placed(mat_top + scene::above(mats::centre(seat, after.seats))),
                              Layer::surface});
        if (bank) return;
        list.items.push_back({scene::symbol_mesh(assets, game.seating[seat].color),
                              {.color = render::linear(color)},
                              placed(mat_top + mats::symbol_spot(seat, after.seats), glm::vec3{0.14F}),
                              Layer::decal});
    }

    Bills bills_on_mat(Seat seat) const {
        Bills bills{};
        bills.fill(bank_pile);
        if (seat == Seat::none) return bills;
        // What is in the air is on neither mat.
        const Money cash = after.players[seat].cash;
        return bills_held(payment_progress(moment) < 1 ? std::min(before.players[seat].cash, cash) : cash);
    }

    void draw_piles(Seat seat) const {
        const Bills bills = bills_on_mat(seat);
        for (int rank = 0; rank < bill_ranks; ++rank) {
            if (bills.at(rank) == 0) continue;
            list.items.push_back({pile_mesh(assets, std::min(bills.at(rank), tallest_pile)),
                                  {.texture = textures.bills.at(rank)},
                                  placed(mat_top + mats::pile_spot(seat, after.seats, rank)),
                                  Layer::surface});
        }
    }

    /// Papers swell as they rise, so that they can be read on the way.
    static glm::mat4 in_flight(glm::vec3 from, glm::vec3 to, float share, float swell) {
        const float rise = scene::arc(share);
        return placed(mat_top + glm::mix(from, to, scene::ease(share)) + glm::vec3{0, 1.2F * rise, 0},
                      glm::vec3{1 + swell * rise});
    }

    void draw_flying_bills(const Transfer& transfer) const {
        const Bills bills = fewest_bills(transfer.amount);
        std::vector<int> ranks;
        for (int rank = bill_ranks - 1; rank >= 0; --rank)
            ranks.insert(ranks.end(), std::min(bills.at(rank), most_bills_in_flight), rank);
        const int count = std::min(static_cast<int>(ranks.size()), most_bills_in_flight);
        constexpr float lag = 0.05F;
        for (int bill = 0; bill < count; ++bill) {
            const float share = scene::share_of(payment_progress(moment), lag * static_cast<float>(bill),
                                                1 - lag * static_cast<float>(count - 1 - bill));
            const int rank = ranks.at(bill);
            const glm::mat4 pose = in_flight(mats::pile_spot(transfer.from, after.seats, rank),
                                             mats::pile_spot(transfer.to, after.seats, rank), share, 1.1F);
            const float fan = 0.22F * (static_cast<float>(count) / 2 - static_cast<float>(bill));
            draw_paper(textures.bills.at(rank), glm::rotate(pose, fan * scene::arc(share), {0, 1, 0}),
                       mats::bill_size, Layer::effect);
        }
    }

    void draw_deed(Square deed, bool on_top_of_bank_pile) const {
        const float share = moment == nullptr ? 1 : scene::share_of(moment->time, 0, moment->timing.contact);
        const TableView& now = share < 0.5F ? before : after;
        const bool changes_hands = share < 1 && before.owner(deed) != after.owner(deed);
        const bool flips = share < 1 && before.mortgaged.contains(deed) != after.mortgaged.contains(deed);
        if (now.owner(deed) == Seat::none && !changes_hands && !on_top_of_bank_pile) return;

        const glm::vec3 from = mats::deed_spot(game.rules.board, before, deed);
        const glm::vec3 to = mats::deed_spot(game.rules.board, after, deed);
        const render::TextureId texture =
            (now.mortgaged.contains(deed) ? textures.deed_backs : textures.deed_faces).at(deed);
        if (changes_hands || flips) {
            const float edge_on = flips ? std::max(std::abs(2 * share - 1), 0.02F) : 1;
            draw_paper(texture, in_flight(from, to, share, changes_hands ? 2.2F : 0.6F),
                       mats::deed_size * glm::vec2{edge_on, 1}, Layer::effect);
        } else {
            // A deed that is not making room must stay exactly still, or the renderer would draw it again.
            const glm::vec3 at = from == to ? to : glm::mix(from, to, scene::ease(share));
            draw_paper(texture, placed(mat_top + at), mats::deed_size, Layer::surface);
        }
    }

    void draw() const {
        SquareSet unsold = game.rules.board.deeds;
        for (const Seat seat : game.seating.everyone())
            unsold = unsold - before.players[seat].deeds - after.players[seat].deeds;
        for (const Square deed : game.rules.board.deeds)
            draw_deed(deed, unsold.contains(deed) && deed == unsold.front());
        for (const Seat seat : game.seating.everyone()) {
            draw_piles(seat);
            draw_mat(seat);
        }
        draw_piles(Seat::none);
        draw_mat(Seat::none);
        if (payment_progress(moment) >= 1) return;
        if (const std::optional<Transfer> transfer = transfer_in(moment->event)) draw_flying_bills(*transfer);
    }
};

}  // namespace

void draw_holdings(render::DrawList& list, render::Assets& assets, const BoardTextures& textures,
                   const GameInfo& game, const TableView& shown, const Moment* moment) {
    const bool still = moment == nullptr;
    Holdings{list,  assets, textures, game, still ? shown : moment->before, still ? shown : moment->after,
             moment}
        .draw();
}

}  // namespace parlor::monopoly

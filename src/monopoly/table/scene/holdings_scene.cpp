#include "monopoly/table/scene/holdings_scene.hpp"

#include <fmt/core.h>

#include <cmath>

#include "monopoly/art/paint.hpp"
#include "monopoly/table/cues.hpp"
#include "monopoly/table/scene/mats.hpp"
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
constexpr float deed_flight_seconds = 0.5F;

/// A whole pile is one mesh, and so one item. The top bill comes first, and hides the rest cheaply.
render::MeshId pile_mesh(render::Assets& assets, int bills) {
    return assets.mesh(fmt::format("pile {}", bills), [&] {
        const render::Mesh& quad = assets[assets.quad()];
        const float step = std::min(0.04F, 0.14F / static_cast<float>(std::max(bills - 1, 1)));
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
render::MeshId mat_mesh(render::Assets& assets, glm::vec2 size) {
    return assets.mesh(fmt::format("mat {} {}", size.x, size.y), [size] {
        constexpr float radius = 0.15F;
        constexpr int steps = 5;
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

MatDesign design_of(const mats::Mat& mat, bool bank, std::uint32_t color, const Language& language) {
    const art::Box box = mat.box();
    MatDesign design{box.size, color};
    for (int rank = 0; rank < bill_ranks; ++rank) {
        const glm::vec3 pile = mat.pile_spot(rank);
        design.slots.push_back(
            {glm::vec2{pile.x, pile.z} - box.centre, mat.scale() * mats::bill_size - 0.04F});
    }
    if (bank) {
        design.label = msg("Bank").in(language);
        design.label_box = {{-0.35F * mat.scale(), mat.symbol_spot().z - box.centre.y},
                            mat.scale() * glm::vec2{1.7F, 0.6F}};
    }
    return design;
}

/// A deed flies with the money that is paid for it.
float deed_progress(const Moment& moment) {
    if (transfer_in(moment.event)) return payment_progress(&moment);
    const Timing& timing = moment.timing;
    return scene::share_of(moment.time, 0,
                           std::clamp(deed_flight_seconds, timing.contact, timing.end + timing.tail));
}

/// Where a paper lies, and how large it is there.
struct Rest {
    glm::vec3 at;
    float scale;

    bool operator==(const Rest&) const = default;
};

struct Holdings {
    render::DrawList& list;
    render::Assets& assets;
    const BoardTextures& textures;
    const GameInfo& game;
    const Happenings& now;
    /// The state in which all that is in the air will have landed.
    const TableView& outcome;

    void draw_paper(render::TextureId texture, glm::mat4 pose, glm::vec2 size, Layer layer) const {
        list.items.push_back(
            {assets.quad(), {.texture = texture}, glm::scale(pose, {size.x, 1, size.y}), layer});
    }

    static glm::mat4 lying(Rest rest) { return placed(mat_top + rest.at, {rest.scale, 1, rest.scale}); }

    Rest pile_rest(Seat seat, int rank) const {
        const mats::Mat mat(game.seating, seat);
        return {mat.pile_spot(rank), mat.scale()};
    }

    Rest deed_rest(const TableView& state, Square deed) const {
        const mats::Mat mat(game.seating, state.owner(deed));
        return {mat.deed_spot(game.rules.board, state, deed), mat.scale()};
    }

    void draw_mat(Seat seat) const {
        const mats::Mat mat(game.seating, seat);
        const bool bank = seat == Seat::none;
        const std::uint32_t color = bank ? game.edition.theme.accent
                                    : now.shown.playing(seat)
                                        ? scene::seat_color(game.seating[seat].color).rgb
                                        : 0x5A5E66;
        const render::TextureId leather =
            assets.texture(*textures.group, fmt::format("mat {} {} {}", bank, mat.scale(), color),
                           render::Texture::Use::scene, [mat, bank, color, language = textures.language] {
                               return paint_mat(design_of(mat, bank, color, language));
                           });
        list.items.push_back({mat_mesh(assets, mat.box().size),
                              {.texture = leather},
                              placed(mat_top + scene::above(mat.box().centre)),
                              Layer::surface});
        if (bank) return;
        list.items.push_back({scene::symbol_mesh(assets, game.seating[seat].color),
                              {.color = render::linear(color)},
                              placed(mat_top + mat.symbol_spot(), glm::vec3{0.15F}),
                              Layer::decal});
    }

    template <class Visit>
    void for_each_payment(Visit visit) const {
        const auto if_flying = [&](const Moment& moment) {
            const float progress = payment_progress(&moment);
            const std::optional<Transfer> transfer = transfer_in(moment.event);
            if (transfer && progress < 1) visit(*transfer, progress);
        };
        for (const Moment& moment : now.fading) if_flying(moment);
        if (now.current != nullptr) if_flying(*now.current);
    }

    Bills bills_on_mat(Seat seat) const {
        Bills bills{};
        bills.fill(bank_pile);
        if (seat == Seat::none) return bills;
        // What is in the air is on neither mat.
        Money cash = outcome.players[seat].cash;
        for_each_payment(
            [&](const Transfer& transfer, float) { cash -= transfer.to == seat ? transfer.amount : 0; });
        return bills_held(std::max(cash, 0));
    }

    void draw_piles(Seat seat) const {
        const Bills bills = bills_on_mat(seat);
        for (int rank = 0; rank < bill_ranks; ++rank) {
            if (bills.at(rank) == 0) continue;
            list.items.push_back({pile_mesh(assets, std::min(bills.at(rank), tallest_pile)),
                                  {.texture = textures.bills.at(rank)},
                                  lying(pile_rest(seat, rank)),
                                  Layer::surface});
        }
    }

    /// Papers swell as they rise, so that they can be read on the way.
    static glm::mat4 in_flight(Rest from, Rest to, float share, float swell) {
        const float rise = scene::arc(share);
        return placed(mat_top + glm::mix(from.at, to.at, scene::ease(share)) + glm::vec3{0, 1.8F * rise, 0},
                      glm::vec3{std::lerp(from.scale, to.scale, share) + swell * rise});
    }

    void draw_flying_bills(const Transfer& transfer, float progress) const {
        const Bills bills = fewest_bills(transfer.amount);
        std::vector<int> ranks;
        for (int rank = bill_ranks - 1; rank >= 0; --rank)
            ranks.insert(ranks.end(), std::min(bills.at(rank), most_bills_in_flight), rank);
        const int count = std::min(static_cast<int>(ranks.size()), most_bills_in_flight);
        constexpr float lag = 0.05F;
        for (int bill = 0; bill < count; ++bill) {
            const float share = scene::share_of(progress, lag * static_cast<float>(bill),
                                                1 - lag * static_cast<float>(count - 1 - bill));
            const int rank = ranks.at(bill);
            const glm::mat4 pose =
                in_flight(pile_rest(transfer.from, rank), pile_rest(transfer.to, rank), share, 1.1F);
            const float fan = 0.22F * (static_cast<float>(count) / 2 - static_cast<float>(bill));
            draw_paper(textures.bills.at(rank), glm::rotate(pose, fan * scene::arc(share), {0, 1, 0}),
                       mats::bill_size, Layer::effect);
        }
    }

    render::TextureId side_up(const TableView& state, Square deed) const {
        return (state.mortgaged.contains(deed) ? textures.deed_backs : textures.deed_faces).at(deed);
    }

    void draw_deed(Square deed, bool on_top_of_bank_pile) const {
        const auto flips = [deed](const Moment& moment) {
            return moment.before.mortgaged.contains(deed) != moment.after.mortgaged.contains(deed);
        };
        const Moment* flight = now.latest([&](const Moment& moment) {
            return (moment.before.owner(deed) != moment.after.owner(deed) || flips(moment)) &&
                   deed_progress(moment) < 1;
        });
        Rest rest = deed_rest(outcome, deed);
        if (flight != nullptr) {
            const float share = deed_progress(*flight);
            const bool changes_hands = flight->before.owner(deed) != flight->after.owner(deed);
            const float edge_on = flips(*flight) ? std::max(std::abs(2 * share - 1), 0.02F) : 1;
            draw_paper(side_up(share < 0.5F ? flight->before : flight->after, deed),
                       in_flight(deed_rest(flight->before, deed), rest, share, changes_hands ? 2.2F : 0.6F),
                       mats::deed_size * glm::vec2{edge_on, 1}, Layer::effect);
            return;
        }
        if (outcome.owner(deed) == Seat::none && !on_top_of_bank_pile) return;
        // It makes room for a deed that comes, or closes up after one that goes.
        if (const Moment* shuffle = now.latest([&](const Moment& moment) {
                return deed_rest(moment.before, deed) != deed_rest(moment.after, deed) &&
                       deed_progress(moment) < 1;
            }))
            rest.at =
                glm::mix(deed_rest(shuffle->before, deed).at, rest.at, scene::ease(deed_progress(*shuffle)));
        draw_paper(side_up(outcome, deed), lying(rest), mats::deed_size, Layer::surface);
    }

    void draw() const {
        SquareSet unsold = game.rules.board.deeds;
        for (const Seat seat : game.seating.everyone()) unsold = unsold - outcome.players[seat].deeds;
        for (const Square deed : game.rules.board.deeds)
            draw_deed(deed, unsold.contains(deed) && deed == unsold.front());
        for (const Seat seat : game.seating.everyone()) {
            draw_piles(seat);
            draw_mat(seat);
        }
        draw_piles(Seat::none);
        draw_mat(Seat::none);
        for_each_payment(
            [this](const Transfer& transfer, float progress) { draw_flying_bills(transfer, progress); });
    }
};

}  // namespace

void draw_holdings(render::DrawList& list, render::Assets& assets, const BoardTextures& textures,
                   const GameInfo& game, const Happenings& now) {
    Holdings{list, assets, textures, game, now, now.current == nullptr ? now.shown : now.current->after}
        .draw();
}

}  // namespace parlor::monopoly

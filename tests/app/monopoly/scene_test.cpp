// What the table shows: the town, the tags on the squares, the tokens and the mats.
#include <glm/geometric.hpp>

#include <algorithm>
#include <cstddef>
#include <set>
#include <span>
#include <vector>

#include "app/monopoly/driver.hpp"
#include "core/files.hpp"
#include "monopoly/art/layout.hpp"
#include "monopoly/table/scene/board_scene.hpp"
#include "monopoly/table/scene/mats.hpp"
#include "monopoly/table/scene/tokens.hpp"
#include "scene/hud_areas.hpp"
#include "scene/seat_look.hpp"
#include "support/catch.hpp"

namespace parlor::monopoly {
namespace {

using Items = std::vector<render::Item>;
using Miniatures = Theme::Miniatures;

Seating seating_of(int seats, SeatSet local) {
    Seating seating{.local = local};
    for (int seat = 0; seat < seats; ++seat) {
        SeatSetup& setup = seating.seats.emplace_back();
        setup.color = seat;
        setup.token = seat;
    }
    return seating;
}

Edition edition_with(Miniatures miniatures) {
    Edition edition = standard_edition();
    edition.theme.miniatures = miniatures;
    return edition;
}

/// A board with no game behind it, seen from the default view. It draws whatever `state` is set to.
struct Diorama {
    explicit Diorama(Miniatures miniatures = Miniatures::harbor) : edition(edition_with(miniatures)) {
        state.seats = 2;
        stage.camera().go_to(board.extent().home());
        stage.camera().update(10, {0, 0, 1280, 720}, {1280, 720}, board.extent());
    }

    Items items(std::span<const Moment> fading = {}) const {
        render::DrawList list;
        board.draw(list, state, nullptr, fading, {});
        return list.items;
    }

    /// What the plain board lacks.
    Items town() {
        stage.set_miniatures(false);
        const Items plain = items();
        stage.set_miniatures(true);
        Items extra = items();
        std::erase_if(extra, [&](const render::Item& item) { return std::ranges::count(plain, item) > 0; });
        return extra;
    }

    void give(int seat, SquareSet deeds, int level = 0) {
        state.players[seat_at(seat)].deeds |= deeds;
        for (const Square deed : deeds) state.levels.at(deed) = static_cast<std::uint8_t>(level);
    }

    bool has_tag(Square deed, const RentTag& tag) {
        const render::TextureId texture = BoardTextures(assets, edition).tag(assets, tag);
        return std::ranges::any_of(items(), [&](const render::Item& item) {
            return item.material.texture == texture &&
                   glm::vec2{item.transform[3].x, item.transform[3].z} == layout::tag_centre(deed);
        });
    }

    /// How many of the points on the board lie behind one of the pieces.
    int hidden(const std::vector<glm::vec2>& points, const Items& pieces) const {
        std::vector<glm::vec2> pixels(points.size());
        std::ranges::transform(points, pixels.begin(),
                               [&](glm::vec2 point) { return stage.camera().pixel_of(scene::above(point)); });
        std::set<std::size_t> covered;
        for (const render::Item& item : pieces) {
            if (item.layer != render::Layer::piece) continue;
            const render::Mesh& mesh = assets[item.mesh];
            std::vector<glm::vec2> corners;
            glm::vec2 low{1e6F};
            glm::vec2 high{-1e6F};
            for (const render::Mesh::Vertex& vertex : mesh.vertices) {
                corners.push_back(stage.camera().pixel_of(item.transform * glm::vec4{vertex.position, 1}));
                low = glm::min(low, corners.back());
                high = glm::max(high, corners.back());
            }
            for (std::size_t at = 0; at < pixels.size(); ++at) {
                if (glm::clamp(pixels[at], low, high) == pixels[at] && covers(mesh, corners, pixels[at]))
                    covered.insert(at);
            }
        }
        return static_cast<int>(covered.size());
    }

    static bool covers(const render::Mesh& mesh, const std::vector<glm::vec2>& corners, glm::vec2 pixel) {
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            int on_the_left = 0;
            for (std::size_t edge = 0; edge < 3; ++edge) {
                const glm::vec2& from = corners[mesh.indices[first + edge]];
                const glm::vec2& to = corners[mesh.indices[first + (edge + 1) % 3]];
                on_the_left +=
                    (to.x - from.x) * (pixel.y - from.y) < (to.y - from.y) * (pixel.x - from.x) ? 1 : 0;
            }
            if (on_the_left == 3) return true;
        }
        return false;
    }

    std::size_t triangles(const Items& of) const {
        std::size_t count = 0;
        for (const render::Item& item : of) count += assets[item.mesh].indices.size() / 3;
        return count;
    }

    render::Assets assets;
    audio::Mixer mixer{audio::Output::none, resource_path("assets")};
    scene::Stage stage{assets, mixer, {}};
    Edition edition;
    Rules rules{edition.board};
    Seating seating = seating_of(2, {seat_at(0)});
    BoardScene board{stage, {seating, rules, edition}};
    TableView state;
};

/// The ends and the middle of the line of figures on each deed's tag.
std::vector<glm::vec2> rent_points(SquareSet deeds) {
    std::vector<glm::vec2> points;
    for (const Square deed : deeds) {
        for (const float along : {-0.3F, 0.0F, 0.3F})
            points.push_back(layout::tag_centre(deed) + glm::vec2{along, 0.2F});
    }
    return points;
}

TEST_CASE("a tag shows the rent that a visitor then pays") {
    const auto [square, deeds] = GENERATE(table<Square, const char*>(
        {{3, R"({"deeds": {"3": {"owner": 1}}})"},
         {3, R"({"deeds": {"1": {"owner": 1}, "3": {"owner": 1}}})"},
         {3, R"({"deeds": {"1": {"owner": 1, "houses": 2}, "3": {"owner": 1, "houses": 2}}})"},
         {3, R"({"deeds": {"1": {"owner": 1, "hotel": true}, "3": {"owner": 1, "hotel": true}}})"},
         {5, R"({"deeds": {"5": {"owner": 1}, "15": {"owner": 1}, "25": {"owner": 1}}})"}}));
    const auto session =
        deals.staged("human,human", deeds,
                     square == 3 ? R"(["roll", {"dice": [1, 2]}])" : R"(["roll", {"dice": [1, 4]}])");
    Diorama table(Miniatures::none);
    table.state = SessionOf<Game, Edition>::of(*session).match().state();
    const Money paid = Options{}.starting_cash - table.state.players[seat_at(0)].cash;
    REQUIRE(paid > 0);
    CHECK(table.has_tag(square, {1, TagDesign::Kind::sum, paid}));
}

TEST_CASE("a tag shows a mill's multiplier, a mortgage, and a rent that jail has stopped") {
    using Kind = TagDesign::Kind;
    Diorama table(Miniatures::none);
    table.give(1, {12, 39});
    CHECK(table.has_tag(12, {1, Kind::times_roll, 4}));
    table.give(1, {28});
    CHECK(table.has_tag(12, {1, Kind::times_roll, 10}));
    table.state.mortgaged.insert(12);
    CHECK(table.has_tag(12, {1, Kind::mortgaged, 0}));
    table.state.players[seat_at(1)].in_jail = true;
    CHECK(table.has_tag(39, {1, Kind::sum, 50}));
    table.rules.options.rent_in_jail = false;
    CHECK(table.has_tag(39, {1, Kind::sum, 0}));
}

TEST_CASE("at its grandest the town hides no band, deck or die, and stays within its budget") {
    Diorama table(GENERATE(Miniatures::harbor, Miniatures::winter));
    table.give(0, table.rules.board.streets, table.rules.options.hotel_level());
    const Items town = table.town();
    std::vector<glm::vec2> points;
    for (const Square square : SquareSet::all())
        points.push_back(layout::is_corner(square) ? layout::centre(square)
                                                   : layout::point_on(square, layout::band_depth / 2));
    for (const glm::vec2 corner : {glm::vec2{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        for (const Deck deck : both_decks)
            points.push_back(layout::deck_centre(deck) + 0.45F * corner * layout::card_size);
        points.push_back(layout::tray_centre + corner * glm::vec2{5, 3.5F} * layout::die_edge);
    }
    CHECK(table.hidden(points, town) == 0);
    CHECK(table.hidden({{0, -3.3F}}, town) == 1);
    CHECK(table.triangles(town) < 25'000);
    CHECK(town.size() < 70);
}

TEST_CASE("no building or token hides a rent") {
    Diorama table(Miniatures::none);
    const SquareSet deeds = table.rules.board.deeds;
    for (const int level : {table.rules.options.houses_per_hotel, table.rules.options.hotel_level()}) {
        table.give(0, table.rules.board.streets, level);
        CHECK(table.hidden(rent_points(deeds), table.items()) == 0);
    }
    const int token = GENERATE(range(0, static_cast<int>(token_names.size())));
    for (const Square square : {0, 8, 10, 11, 18, 20, 21, 29, 30, 32, 39}) {
        CAPTURE(token, square);
        const TokenPose pose = crowd_pose(square, false, 0, 1);
        render::DrawList list;
        scene::token_model(table.assets, token).draw(list, scene::placed(pose.at, glm::vec3{pose.size}));
        CHECK(table.hidden(rent_points(deeds), list.items) == 0);
    }
}

TEST_CASE("a crowd on the start square hides neither the wages nor the rent behind it") {
    Diorama table(Miniatures::none);
    const int crowd = GENERATE(2, 4, max_seats);
    render::DrawList list;
    for (int slot = 0; slot < crowd; ++slot) {
        const TokenPose pose = crowd_pose(start_square, false, slot, crowd);
        scene::token_model(table.assets, slot).draw(list, scene::placed(pose.at, glm::vec3{pose.size}));
    }
    CHECK(table.hidden(rent_points({39}), list.items) == 0);
    for (const float across : {-0.6F, 0.0F, 0.6F})
        CHECK(table.hidden({layout::centre(start_square) + glm::vec2{across, 0.62F}}, list.items) == 0);
}

TEST_CASE("a quarter takes its owner's colour with the whole group, and grows as they build") {
    Diorama table;
    const auto flies_colours = [&] {
        return std::ranges::any_of(table.town(), [&](const render::Item& item) {
            return item.material.color == scene::seat_tint(table.seating[seat_at(1)]);
        });
    };
    table.give(1, {37});
    CHECK_FALSE(flies_colours());
    std::size_t triangles = table.triangles(table.town());
    for (int level = 0; level <= table.rules.options.hotel_level(); ++level) {
        CAPTURE(level);
        table.give(1, {37, 39}, level);
        CHECK(flies_colours());
        const std::size_t grown = table.triangles(table.town());
        CHECK(grown != triangles);
        triangles = grown;
    }
}

TEST_CASE("only the boats and the beam move with the ambient clock") {
    Diorama table;
    const Items before = table.items();
    CHECK(table.items() == before);
    table.stage.pass_ambient_time(1);
    Items moved = table.items();
    std::erase_if(moved, [&](const render::Item& item) { return std::ranges::count(before, item) > 0; });
    CHECK(std::ranges::count(moved, render::Layer::effect, &render::Item::layer) == 1);
    CHECK(std::ranges::count(moved, render::Layer::piece, &render::Item::layer) >= 3);
    CHECK(table.triangles(moved) < 500);
}

TEST_CASE("the plain board and a theme without miniatures have nothing in the middle") {
    const auto has_town = [](const Diorama& table) {
        return table.hidden({{0, -3.3F}, {1.3F, 0}}, table.items()) > 0;
    };
    Diorama harbor;
    CHECK(has_town(harbor));
    harbor.stage.set_miniatures(false);
    CHECK_FALSE(has_town(harbor));
    Diorama pictured(Miniatures::none);
    CHECK_FALSE(has_town(pictured));
    CHECK(pictured.town().empty());
}

TEST_CASE("up to six tokens stand on one square without touching") {
    const int crowd = GENERATE(range(1, scene::most_seats_shown + 1));
    for (Square place = 0; place <= square_count; ++place) {
        const bool in_jail = place == square_count;
        const Square square = in_jail ? jail_square : place;
        CAPTURE(crowd, square, in_jail);
        for (int slot = 0; slot < crowd; ++slot) {
            const TokenPose pose = crowd_pose(square, in_jail, slot, crowd);
            const glm::vec2 off = glm::abs(glm::vec2{pose.at.x, pose.at.z} - layout::centre(square));
            const glm::vec2 beyond = off + pose.size / 2 - layout::size(square) / 2.0F;
            REQUIRE(std::max(beyond.x, beyond.y) <= layout::board_half - layout::track_half + 0.01F);
            REQUIRE(pose.size > 0.28F);
            for (int other = 0; other < slot; ++other)
                REQUIRE(glm::distance(pose.at, crowd_pose(square, in_jail, other, crowd).at) >= pose.size);
        }
    }
}

TEST_CASE("the mats of up to six seats lie clear of each other and the board, a lone player's nearest") {
    const int seats = GENERATE(range(2, scene::most_seats_shown + 1));
    const SeatSet local = GENERATE(SeatSet{}, SeatSet{seat_at(1)}, SeatSet::first(2));
    const Seating seating = seating_of(seats, local);
    std::vector<art::Box> taken{{{}, glm::vec2{2 * layout::board_half}}};
    for (int at = -1; at < seats; ++at) {
        CAPTURE(seats, at);
        const art::Box mat = mats::Mat(seating, at < 0 ? Seat::none : seat_at(at)).box();
        CHECK((mat.centre.y > layout::board_half) == (local.size() == 1 && at == 1));
        for (const art::Box& other : taken) {
            const glm::vec2 apart = glm::abs(mat.centre - other.centre) - (mat.size + other.size) / 2.0F;
            CHECK(std::max(apart.x, apart.y) > 0);
        }
        taken.push_back(mat);
    }
}

TEST_CASE("a deed and its price fly on while their moment fades") {
    Diorama table(Miniatures::none);
    table.state.players[seat_at(0)].cash = 500;
    Moment bought{.event = event::Bought{.seat = seat_at(0), .square = 39, .price = 400},
                  .before = table.state,
                  .timing = {.contact = 0.1F, .end = 0.1F, .tail = 2},
                  .contacted = true};
    table.give(0, {39});
    table.state.players[seat_at(0)].cash = 100;
    bought.after = table.state;
    const auto in_the_air = [&](float time) {
        bought.time = time;
        return std::ranges::count(table.items({&bought, 1}), render::Layer::effect, &render::Item::layer);
    };
    CHECK(in_the_air(0.2F) == 5);
    CHECK(in_the_air(2) == 0);
}

}  // namespace
}  // namespace parlor::monopoly

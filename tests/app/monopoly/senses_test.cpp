// What is drawn and heard agrees with what the engine got.
#include <glm/geometric.hpp>

#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "app/monopoly/driver.hpp"
#include "monopoly/art/layout.hpp"
#include "monopoly/art/theme_folder.hpp"
#include "monopoly/table/cues.hpp"
#include "monopoly/table/scene/board_textures.hpp"
#include "monopoly/table/scene/mats.hpp"
#include "scene/seat_look.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;

namespace {

std::vector<glm::mat4> transforms_of(const render::Frame& frame, render::MeshId mesh) {
    std::vector<glm::mat4> found;
    for (const render::Item& item : frame.scene.items) {
        if (item.mesh == mesh) found.push_back(item.transform);
    }
    return found;
}

/// Counts the pips that the model really has on top in this pose. Each is a dish with one deepest point.
int pips_on_top(const render::Mesh& pips, const glm::mat4& transform) {
    const glm::vec3 up =
        glm::round(glm::normalize(glm::vec3(glm::transpose(transform) * glm::vec4{0, 1, 0, 0})));
    std::map<long, std::set<std::array<long, 3>>> points_by_height;
    for (const render::Mesh::Vertex& vertex : pips.vertices) {
        const glm::vec3 at = vertex.position * 1000.0F;
        const long height = std::lround(glm::dot(at, up));
        if (height > 420)
            points_by_height[height].insert({std::lround(at.x), std::lround(at.y), std::lround(at.z)});
    }
    return points_by_height.empty() ? 0 : static_cast<int>(points_by_height.begin()->second.size());
}

Money worth(const Bills& bills) {
    return std::inner_product(bills.begin(), bills.end(), bill_values.begin(), 0);
}

bool lies_on_mat(const render::Item& item, Seat seat, const Driver& driver) {
    const art::Box mat = mats::Mat(driver.shell.table().status().seating, seat).box();
    const glm::vec2 off = glm::abs(glm::vec2{item.transform[3].x, item.transform[3].z} - mat.centre);
    return item.layer == render::Layer::surface && off.x < mat.size.x / 2 && off.y < mat.size.y / 2;
}

/// Counted from what is drawn: on a seat's mat, or with Seat::none in the air.
Bills bills_seen(Driver& driver, Seat seat) {
    const BoardTextures textures(driver.assets, standard_edition());
    Bills bills{};
    for (const render::Item& item : driver.frame(0).scene.items) {
        const auto rank = std::ranges::find(textures.bills, item.material.texture) - textures.bills.begin();
        const bool there =
            seat == Seat::none ? item.layer == render::Layer::effect : lies_on_mat(item, seat, driver);
        if (rank < bill_ranks && there)
            bills.at(rank) += static_cast<int>(driver.assets[item.mesh].vertices.size() / 4);
    }
    return bills;
}

float loudest(const std::vector<float>& samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

/// Moves a volume slider in the game's menu to its left end.
void silence(Driver& driver, const char* slider) {
    driver.play({"menu", "settings"});
    const ui::Rect track = driver.find(slider)->rect;
    driver.click_pixel({track.x + 1, track.centre().y});
    driver.play({"settings.done"});
}

}  // namespace

TEST_CASE("the faces up in the last drawn pose are the roll that the engine got") {
    const scene::Pace pace = GENERATE(scene::Pace{1}, scene::Pace{.instant = true});
    std::set<int> faces_seen;
    for (int seed = 0; seed < 4; ++seed) {
        Driver driver(deals.seeded("human,medium", seed), {.pace = pace});
        const auto& parts = driver.assets.model("die").parts;
        const render::MeshId pips =
            std::ranges::find(parts, "pip", &render::Model::Part::material_name)->mesh;
        // The table rests alternately on the person's throw and on the bot's.
        while (driver.session().round() < 6) {
            for (const char* id : {"continue", "roll", "decline", "end_turn", "reject"}) {
                if (!driver.can_click(id)) continue;
                driver.play({id});
                break;
            }
            const std::vector<glm::mat4> dice = transforms_of(driver.frame(), pips);
            REQUIRE(dice.size() == 2);
            REQUIRE(Roll::of(pips_on_top(driver.assets[pips], dice[0]),
                             pips_on_top(driver.assets[pips], dice[1])) == driver.state().dice);
            faces_seen.insert(driver.state().dice.first);
        }
    }
    CHECK(faces_seen.size() == 6);
}

TEST_CASE("a token hops through every square of its move, once the dice have stopped") {
    Driver driver(deals.seeded("human,human", 1));
    const render::MeshId token = scene::token_model(driver.assets, 0).parts.front().mesh;
    driver.click("roll");
    int hops = 0;
    float last_height = 0;
    bool rising = false;
    for (int frame = 0; frame < 600 && hops < driver.state().dice.sum(); ++frame) {
        const float height = transforms_of(driver.frame(0.01F), token).at(0)[3].y;
        if (height > 0) CHECK((driver.shows("Rolls") || driver.shows("Doubles")));
        if (rising && height < last_height) ++hops;
        rising = height > std::exchange(last_height, height);
    }
    CHECK(hops == driver.state().dice.sum());
    driver.settle();
    const glm::vec4 at = transforms_of(driver.frame(), token).at(0)[3];
    const Square reached = driver.player(0).square;
    CHECK(reached == driver.state().dice.sum());
    CHECK(glm::distance(glm::vec2{at.x, at.z}, layout::standing_centre(reached)) < 0.1F);
}

TEST_CASE("the board carries a model for each house and hotel") {
    Driver driver(deals.staged(
        "human,human", R"({"deeds": {"1": {"owner": 0, "houses": 3}, "3": {"owner": 0, "hotel": true}}})"));
    CHECK(transforms_of(driver.frame(), driver.assets.model("house").parts.front().mesh).size() == 3);
    CHECK(transforms_of(driver.frame(), driver.assets.model("hotel").parts.front().mesh).size() == 1);
}

TEST_CASE("each seat is dealt the opening bills, and the Bank makes change for any sum") {
    Driver driver(deals.seeded("human,human,human,human", 1));
    for (const Seat seat : driver.session().setup().everyone())
        CHECK(bills_seen(driver, seat) == Bills{5, 5, 5, 6, 2, 2, 2});
    int wrong = 0;
    for (Money cash = 0; cash <= 50'000; ++cash)
        wrong += worth(bills_held(cash)) != cash || worth(fewest_bills(cash)) != cash ||
                 std::ranges::min(bills_held(cash)) < 0;
    CHECK(wrong == 0);
    CHECK(fewest_bills(686) == Bills{1, 1, 1, 1, 1, 1, 1});
}

TEST_CASE("bills fly for half a second while the total counts, and none is lost on the way") {
    Driver driver(deals.staged("human,human", "{}", R"(["roll", {"dice": [3, 6]}])"));
    driver.click("buy");
    driver.frame(0.25F);
    CHECK(bills_seen(driver, Seat::none) == Bills{0, 0, 0, 1, 0, 1, 0});
    CHECK(worth(bills_seen(driver, seat_at(0))) == 1380);
    CHECK(driver.shows("$1,440"));
    CHECK(driver.shows("−$120"));
    driver.frame(0.24F);
    CHECK(worth(bills_seen(driver, Seat::none)) == 120);
    driver.frame(0.02F);
    CHECK(worth(bills_seen(driver, Seat::none)) == 0);
    CHECK(driver.shows("$1,380"));
}

TEST_CASE("deeds lie on their owner's mat, face down while they are mortgaged") {
    Driver driver(deals.staged("human,human,human", R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 2},
                                                                  "5": {"owner": 2, "mortgaged": true}}})"));
    const BoardTextures textures(driver.assets, standard_edition());
    const auto lies = [&](render::TextureId texture, int seat) {
        return std::ranges::any_of(driver.frame().scene.items, [&](const render::Item& item) {
            return item.material.texture == texture && lies_on_mat(item, seat_at(seat), driver);
        });
    };
    CHECK(lies(textures.deed_faces.at(1), 0));
    CHECK(lies(textures.deed_faces.at(3), 2));
    CHECK_FALSE(lies(textures.deed_faces.at(3), 0));
    CHECK(lies(textures.deed_backs.at(5), 2));
    CHECK_FALSE(lies(textures.deed_faces.at(5), 2));
}

TEST_CASE("a completed group, jail, a bankruptcy and the win each have their moment") {
    Driver buyer(
        deals.staged("human,human", R"({"deeds": {"1": {"owner": 0}}})", R"(["roll", {"dice": [1, 2]}])"));
    buyer.click("buy");
    buyer.frame(1);
    CHECK(buyer.shows("Amber completes the Slate group."));

    Driver prisoner(
        deals.staged("human,human", R"({"players": [{"square": 27}, {}]})", R"(["roll", {"dice": [1, 2]}])"));
    const glm::vec4 cell =
        transforms_of(prisoner.frame(), scene::token_model(prisoner.assets, 0).parts.front().mesh).at(0)[3];
    CHECK(cell == transforms_of(prisoner.frame(), prisoner.assets.model("jail").parts.front().mesh).at(0)[3]);

    Driver quitter(deals.seeded("human,human", 1));
    quitter.play({"resign"});
    quitter.click("confirm.yes");
    quitter.frame(1);
    CHECK(quitter.shows("Amber is out of the game"));
    quitter.frame(2);
    CHECK(quitter.shows("Lantern Quay belongs to Skye."));
}

TEST_CASE("the setup screen shows all eight tokens, and starts a game in the chosen theme") {
    const ThemeFolder folder;
    ThemeFolder::add("broken.json", R"({"based_on": "lantern-quay", "motif": "sand"})");
    ThemeFolder::add(
        "odd.json",
        R"({"based_on": "lantern-quay", "title": "%s {} ## 雪", "squares": {"0": {"name": "{0} %n"}}})");
    Driver driver;
    driver.play({"new.monopoly", "theme.more"});
    for (int token = 0; token < std::ssize(token_names); ++token)
        CHECK_FALSE(transforms_of(driver.frame(), scene::token_model(driver.assets, token).parts.front().mesh)
                        .empty());
    CHECK(driver.shows("Snowbell Hollow"));
    driver.play({"theme.more"});
    CHECK(driver.shows("broken.json: motif:"));
    CHECK_THAT(driver.refusal("start"), mentions("This theme cannot be used"));
    CHECK(driver.layout_faults() == app::no_faults);
    driver.play({"theme.more", "starter.1", "start"});
    CHECK(driver.session().title() == "%s {} ## 雪");
    driver.point_at(driver.pixel_of(start_square));
    CHECK(driver.shows("{0} %n: collect"));
}

TEST_CASE("two editions share textures only if they are equal") {
    render::Assets assets;
    Edition edited = standard_edition();
    CHECK(BoardTextures(assets, edited).board == BoardTextures(assets, standard_edition()).board);
    CHECK(BoardTextures(assets, edited, {}, 300).board != BoardTextures(assets, standard_edition()).board);
    ++edited.fingerprint;
    CHECK(BoardTextures(assets, edited).board != BoardTextures(assets, standard_edition()).board);
}

TEST_CASE("the game's music reaches the mixed output") {
    Driver driver(deals.seeded("human,human", 1), {}, audio::Output::loopback);
    CHECK(loudest(driver.mixer.mix(4)) > 0.01F);
    silence(driver, "volume.music");
    driver.mixer.mix(2);
    CHECK(loudest(driver.mixer.mix(1)) < 1e-4F);
}

TEST_CASE("the cues of a turn reach the mixed output") {
    Driver driver(deals.seeded("human,human", 1), {}, audio::Output::loopback);
    silence(driver, "volume.music");
    driver.click("roll");
    driver.mixer.mix(2);
    REQUIRE(loudest(driver.mixer.mix(0.2)) < 1e-4F);
    float knocks = 0;
    while (!driver.shows("Rolls") && !driver.shows("Doubles")) {
        driver.frame(0.02F);
        knocks = std::max(knocks, loudest(driver.mixer.mix(0.02)));
    }
    CHECK(knocks > 0.02F);
    driver.mixer.mix(2);
    driver.settle();
    CHECK(loudest(driver.mixer.mix(0.5)) > 0.02F);
}

TEST_CASE("every kind of event has a cue that exists") {
    Driver driver(deals.seeded("human,human", 1));
    const Rules rules{standard_edition().board};
    const GameInfo game{driver.shell.table().status().seating, rules, standard_edition()};
    const auto check = [&]<std::size_t... Kinds>(std::index_sequence<Kinds...>) {
        for (const Event& event : {Event(std::in_place_index<Kinds>)...}) {
            INFO("event " << event.index());
            const bool sounds_as_it_moves =
                std::holds_alternative<event::Rolled>(event) || std::holds_alternative<event::Moved>(event);
            CHECK(driver.mixer.has_cue(cue_for(game, event, driver.state()).name) != sounds_as_it_moves);
        }
    };
    check(std::make_index_sequence<std::variant_size_v<Event>>{});
}

// What is drawn and heard agrees with what the engine got.
#include <glm/geometric.hpp>

#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "app/monopoly/driver.hpp"
#include "monopoly/art/layout.hpp"
#include "monopoly/table/beats.hpp"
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

float loudest(const std::vector<float>& samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

/// Moves a volume slider in the game's menu to its left end.
void silence(Driver& driver, const char* slider) {
    driver.play({"menu"});
    const ui::Rect track = driver.find(slider)->rect;
    driver.click_pixel({track.x + 1, track.centre().y});
    driver.play({"resume"});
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
        if (height > 0) CHECK(driver.shows("Amber rolls"));
        if (rising && height < last_height) ++hops;
        rising = height > std::exchange(last_height, height);
    }
    CHECK(hops == driver.state().dice.sum());
    driver.settle();
    const glm::vec4 at = transforms_of(driver.frame(), token).at(0)[3];
    CHECK(glm::distance(glm::vec2{at.x, at.z}, layout::centre(driver.state().dice.sum())) < 0.8F);
}

TEST_CASE("the board carries a model for each house and hotel") {
    Driver driver(deals.staged(
        "human,human", R"({"deeds": {"1": {"owner": 0, "houses": 3}, "3": {"owner": 0, "hotel": true}}})"));
    CHECK(transforms_of(driver.frame(), driver.assets.model("house").parts.front().mesh).size() == 3);
    CHECK(transforms_of(driver.frame(), driver.assets.model("hotel").parts.front().mesh).size() == 1);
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
    while (!driver.shows("Amber rolls")) {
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
    const Cast cast{driver.session().setup(), rules, standard_edition()};
    const auto check = [&]<std::size_t... Kinds>(std::index_sequence<Kinds...>) {
        for (const Event& event : {Event(std::in_place_index<Kinds>)...}) {
            INFO("event " << event.index());
            const bool sounds_as_it_moves =
                std::holds_alternative<event::Rolled>(event) || std::holds_alternative<event::Moved>(event);
            CHECK(driver.mixer.has_cue(cue_for(cast, event, driver.state()).name) != sounds_as_it_moves);
        }
    };
    check(std::make_index_sequence<std::variant_size_v<Event>>{});
}

#include "catan/rules/edition.hpp"

#include <nlohmann/json.hpp>

#include "catan/rules/maps/map_faults.hpp"
#include "catan/rules/maps/map_json.hpp"
#include "catan/rules/names.hpp"
#include "core/files.hpp"

namespace parlor::catan {
namespace {

void read_supplies(const Field& document, Edition& edition) {
    document.allow_only({"bank", "deck", "large_table", "pieces", "costs"});
    const Field pieces = document["pieces"];
    pieces.allow_only({"roads", "settlements", "cities"});
    // The opening needs two of each, and a long tangle of roads is slow to measure.
    edition.supplies = {read_resource_counts(document["bank"]), read_development_counts(document["deck"]),
                        pieces["roads"].integer(2, 24), pieces["settlements"].integer(2, 12),
                        pieces["cities"].integer(0, 12)};
    edition.large_table_supplies = edition.supplies;
    // A game that was saved in the first format has four seats at most, and none of these.
    if (const auto large = document.find("large_table")) {
        large->allow_only({"bank", "deck"});
        edition.large_table_supplies.bank = read_resource_counts((*large)["bank"]);
        edition.large_table_supplies.deck = read_development_counts((*large)["deck"]);
    }
    const Field costs = document["costs"];
    costs.allow_only({"road", "settlement", "city", "development"});
    const auto cost = [&](std::string_view of) {
        const Cards cards = read_resource_counts(costs[of]);
        if (cards.empty() || cards.size() > 5) costs[of].fail(msg("a cost is one to five cards"));
        return cards;
    };
    edition.costs = {cost("road"), cost("settlement"), cost("city"), cost("development")};
}

void read_theme(const Field& document, Edition& edition) {
    document.allow_only({"title", "robber", "deck", "cards", "awards"});
    Theme& theme = edition.theme;
    theme = {document["title"].text(80), document["robber"].text(80), document["deck"].text(80)};
    for (const Development card : developments) {
        const Field entry = document["cards"][name_in(development_names, card)];
        theme.cards[card] = {entry["name"].text(80), entry["text"].text(400)};
    }
    for (const Award award : {Award::longest_road, Award::largest_army})
        theme.awards[award] = document["awards"][name_in(award_names, award)].text(80);
}

struct EditionPart {
    const char* key;
    const char* file;
    void (*read)(const Field& document, Edition& edition);
};

constexpr std::array<EditionPart, 2> edition_parts{
    {{"supplies", "supplies.json", read_supplies}, {"theme", "themes/magpie-isle.json", read_theme}}};

/// Each file is read on its own first, so that a fault names the file that it is in.
Json load_standard_parts() {
    Json document;
    Edition edition;
    for (const EditionPart& part : edition_parts) {
        read_json_file(resource_path("data/catan") / part.file, [&](const Field& field) {
            part.read(field, edition);
            document[part.key] = field.json();
        });
    }
    return document;
}

const Json& standard_parts() {
    static const Json parts = load_standard_parts();
    return parts;
}

void read_parts(const Field& document, Edition& edition) {
    for (const EditionPart& part : edition_parts) part.read(document[part.key], edition);
}

Edition edition_with_map_file(std::string_view name) {
    Edition edition;
    read_json_file(resource_path("data/catan/maps") / name,
                   [&](const Field& document) { edition.blueprint = Blueprint(read_map(document)); });
    read_parts(Field(standard_parts()), edition);
    return edition;
}

/// A game that was saved in the first format holds the classic island's tiles, and no map.
Blueprint read_blueprint(const Field& document) {
    const std::optional<Field> tiles = document.find("tiles");
    const Field field = tiles ? *tiles : document["map"];
    Map map = tiles ? read_painted_map(field) : read_map(field);
    if (tiles) map.most_seats = usual_seats;
    if (const std::optional<MapFault> fault = find_map_fault(map)) field.fail(fault->cause);
    return Blueprint(std::move(map));
}

}  // namespace

const Edition& standard_edition(int seats) {
    if (seats > usual_seats) {
        static const Edition large = edition_with_map_file("large.json");
        return large;
    }
    static const Edition classic = edition_with_map_file("classic.json");
    return classic;
}

Edition edition_with(const Map& map) {
    Edition edition{Blueprint(map)};
    read_parts(Field(standard_parts()), edition);
    return edition;
}

Json edition_json(const Map& map) {
    Json document = standard_parts();
    document["map"] = map_json(map);
    return document;
}

Edition read_edition(const Field& document) {
    Edition edition{read_blueprint(document)};
    read_parts(document, edition);
    return edition;
}

}  // namespace parlor::catan

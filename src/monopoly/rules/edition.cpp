#include "monopoly/rules/edition.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/files.hpp"
#include "monopoly/rules/names.hpp"
#include "monopoly/rules/odds.hpp"

namespace parlor::monopoly {
namespace {

constexpr Money largest_sum = 100'000;

void read_deed(const Field& entry, SquareInfo& info) {
    const bool street = info.kind == SquareKind::street;
    info.group = entry["group"].integer(0, group_count - 1);
    info.price = entry["price"].integer(2, largest_sum);
    if (street) info.house_price = entry["house_price"].integer(2, largest_sum);
    const std::size_t rents = street ? info.rent.size() : info.kind == SquareKind::railroad ? 4 : 2;
    std::ranges::transform(entry["rent"].items(rents, rents), info.rent.begin(),
                           [](const Field& rent) { return rent.integer(1, largest_sum); });
}

void check_layout(const Field& squares, const Board& board) {
    if (board[start_square].kind != SquareKind::go || board[jail_square].kind != SquareKind::jail) {
        squares.fail(msg("square 0 must be go, and square 10 jail"));
    }
    int railroads = 0;
    int utilities = 0;
    for (const SquareSet group : board.groups) {
        if (group.empty()) squares.fail(msg("each of the 10 groups needs deeds"));
        const SquareKind kind = board[group.front()].kind;
        for (const Square deed : group) {
            if (board[deed].kind != kind)
                squares.fail(
                    msg("square {square} is of another kind than the rest of its group", {{"square", deed}}));
        }
        const int most = kind == SquareKind::street ? 3 : kind == SquareKind::railroad ? 4 : 2;
        if (group.size() > most)
            squares.fail(msg("the group of square {square} is too large", {{"square", group.front()}}));
        railroads += kind == SquareKind::railroad ? 1 : 0;
        utilities += kind == SquareKind::utility ? 1 : 0;
    }
    if (railroads != 1 || utilities != 1)
        squares.fail(msg("there must be one group of railroads and one of utilities"));
}

void read_board_squares(const Field& document, Board& board) {
    document.allow_only({"squares"});
    Square square = 0;
    for (const Field& entry : document["squares"].items(square_count, square_count)) {
        entry.allow_only({"kind", "group", "price", "house_price", "rent", "tax"});
        SquareInfo& info = board.squares.at(square);
        info.kind = static_cast<SquareKind>(entry["kind"].choice(square_kind_names));
        if (info.kind == SquareKind::tax) info.price = entry["tax"].integer(1, largest_sum);
        if (info.kind == SquareKind::street) board.streets.insert(square);
        if (info.kind == SquareKind::street || info.kind == SquareKind::railroad ||
            info.kind == SquareKind::utility) {
            read_deed(entry, info);
            board.deeds.insert(square);
            board.groups.at(info.group).insert(square);
        }
        ++square;
    }
    check_layout(document["squares"], board);
}

Card read_card(const Field& entry) {
    using Effect = Card::Effect;
    entry.allow_only({"effect", "square", "steps", "amount", "per_house", "per_hotel"});
    const auto effect = static_cast<Effect>(entry["effect"].choice(effect_names));
    switch (effect) {
        case Effect::advance: return {effect, entry["square"].integer(0, square_count - 1)};
        case Effect::back: return {effect, entry["steps"].integer(1, square_count - 1)};
        case Effect::gain:
        case Effect::pay:
        case Effect::pay_each:
        case Effect::collect_each: return {effect, entry["amount"].integer(1, largest_sum)};
        case Effect::repairs:
            return {effect, entry["per_house"].integer(0, largest_sum),
                    entry["per_hotel"].integer(0, largest_sum)};
        default: return {effect};
    }
}

void read_decks(const Field& document, Board& board) {
    document.allow_only({"chance", "chest"});
    for (std::size_t deck = 0; deck < board.decks.size(); ++deck) {
        const Field list = document[deck_names.at(deck)];
        auto& cards = board.decks.at(deck);
        std::ranges::transform(list.items(cards_per_deck, cards_per_deck), cards.begin(), read_card);
        if (std::ranges::count(cards, Card::Effect::jail_free, &Card::effect) != 1) {
            list.fail(msg("a deck needs exactly one jail_free card"));
        }
        if (std::ranges::count(cards, Card::Effect::repairs, &Card::effect) > 1) {
            list.fail(msg("a deck has one repairs card at most"));
        }
    }
}

void index_group_neighbours(Board& board) {
    for (const Square street : board.streets) {
        for (const Square mate : board.group_of(street) - SquareSet::first(street + 1)) {
            board.mate_ahead.at(mate - street).insert(street);
            board.widest_group = std::max(board.widest_group, mate - street);
        }
    }
}

/// Each file is read on its own first, so that a fault names the file that it is in.
Json load_standard_edition() {
    Json document;
    Board board;
    const auto load = [&](const char* key, const char* file, const std::function<void(const Field&)>& read) {
        read_json_file(resource_path("data/monopoly") / file, [&](const Field& part) {
            read(part);
            document[key] = part.json();
        });
    };
    load("board", "board.json", [&](const Field& part) { read_board_squares(part, board); });
    load("cards", "cards.json", [&](const Field& part) { read_decks(part, board); });
    load("theme", "themes/lantern-quay.json", read_theme);
    return document;
}

}  // namespace

const Json& standard_edition_json() {
    static const Json document = load_standard_edition();
    return document;
}

const Edition& standard_edition() {
    static const Edition edition = read_edition(Field(standard_edition_json()));
    return edition;
}

Edition read_edition(const Field& document) {
    document.allow_only({"board", "cards", "theme", "pictures"});
    Edition edition{.theme = read_theme(document["theme"]),
                    .fingerprint = std::hash<std::string>{}(to_line(document.json()))};
    read_board_squares(document["board"], edition.board);
    read_decks(document["cards"], edition.board);
    index_group_neighbours(edition.board);
    edition.board.landings = landing_odds(edition.board);
    edition.board.speed_landings = speed_landing_odds(edition.board);
    return edition;
}

std::string card_id(const Card& card) {
    const std::string_view name = name_in(effect_names, card.effect);
    if (card.effect == Card::Effect::advance && card.amount == start_square) return "advance_go";
    if (card.effect == Card::Effect::repairs || card.amount == 0) return std::string(name);
    return fmt::format("{}_{}", name, card.amount);
}

}  // namespace parlor::monopoly

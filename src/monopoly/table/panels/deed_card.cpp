#include "monopoly/table/panels/deed_card.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/text.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

constexpr float header_height = 48;
constexpr float row_height = 19;
constexpr float rule_height = 7;
constexpr float margin = 6;

struct Row {
    std::string label;
    std::string sum;
};

std::vector<Row> rent_rows(const GameInfo& game, Square deed) {
    const SquareInfo& info = game.rules.board[deed];
    std::vector<Row> rows;
    if (info.kind == SquareKind::street) {
        rows = {{"Rent", dollars_text(info.rent[0])},
                {"With the whole group", dollars_text(2 * std::int64_t{info.rent[0]})}};
        for (int houses = 1; houses <= game.rules.options.houses_per_hotel; ++houses) {
            rows.push_back({"With " + counted(houses, "house"), dollars_text(info.rent.at(houses))});
        }
        rows.push_back({"With a hotel", dollars_text(info.rent.back())});
        return rows;
    }
    for (int owned = 1; owned <= game.rules.board.group_of(deed).size(); ++owned) {
        const Money rent = info.rent.at(owned - 1);
        rows.push_back({fmt::format("Rent with {} owned", owned), info.kind == SquareKind::utility
                                                                      ? fmt::format("{} × the roll", rent)
                                                                      : dollars_text(rent)});
    }
    return rows;
}

std::vector<Row> cost_rows(const GameInfo& game, Square deed) {
    const SquareInfo& info = game.rules.board[deed];
    std::vector<Row> rows;
    if (info.kind == SquareKind::street)
        rows.push_back({"Each house, and the hotel", dollars_text(info.house_price)});
    rows.push_back(
        {"Mortgage, and to lift it", fmt::format("{} / {}", dollars_text(info.mortgage_value()),
                                                 dollars_text(info.mortgage_value() + info.mortgage_fee()))});
    return rows;
}

/// An index into rent_rows, or -1 if no rent is due.
int row_in_force(const GameInfo& game, const TableView& state, Square deed) {
    if (!earns_rent(game.rules, state, deed)) return -1;
    const Rent rent = rent_of(game.rules, state, deed, 0);
    switch (rent.basis) {
        case Rent::Basis::bare: return 0;
        case Rent::Basis::full_group: return 1;
        case Rent::Basis::houses:
        case Rent::Basis::hotel: return state.level(deed) + 1;
        default: return rent.count - 1;
    }
}

std::string subtitle(const GameInfo& game, const TableView& state, Square deed) {
    const Seat owner = state.owner(deed);
    const std::string price = dollars_text(game.rules.board[deed].price);
    if (owner == Seat::none) return fmt::format("{} · price {}", game.group(deed).name, price);
    if (state.mortgaged.contains(deed))
        return fmt::format("{} · mortgaged by {}", game.group(deed).name, game.name(owner));
    return fmt::format("{} · {} · owned by {}", game.group(deed).name, price, game.name(owner));
}

}  // namespace

float deed_card_height(const GameInfo& game, Square deed) {
    const std::size_t rows = rent_rows(game, deed).size() + cost_rows(game, deed).size();
    return header_height + row_height * static_cast<float>(rows) + rule_height + 2 * margin;
}

float least_deed_card_height() {
    return header_height + 2 * row_height + 2 * margin;
}

void draw_deed_card(ui::Kit& kit, ui::Rect rect, const GameInfo& game, const TableView& state, Square deed) {
    const bool whole = rect.height + 1 >= deed_card_height(game, deed);
    const ui::Color ink{game.edition.theme.ink};
    const ui::Color band{game.group(deed).color};
    ui::fill(kit, rect, {game.edition.theme.paper}, 8);
    const ui::Rect header = rect.cut_top(header_height, margin);
    ui::fill_top(kit, header, band, 8);
    ui::Rect lines = header.inset(10, 4);
    ui::text(kit, lines.cut_top(24), game.place(deed),
             {ui::Font::heading, ui::ink_for(band), ui::Align::centre});
    ui::text(kit, lines, ui::fitted(kit, subtitle(game, state, deed), lines.width, ui::Font::caption),
             {ui::Font::caption, ui::ink_for(band), ui::Align::centre});

    rect = rect.inset(14, 0);
    const auto draw_row = [&](const Row& row, bool marked, float opacity) {
        const ui::Rect line = rect.cut_top(row_height);
        if (marked) ui::fill(kit, line.inset(-7, 0), band.faded(0.32F), 4);
        ui::text(kit, line, row.label, {marked ? ui::Font::label : ui::Font::caption, ink.faded(opacity)});
        ui::text(kit, line, row.sum, {ui::Font::label, ink.faded(opacity), ui::Align::right});
    };
    int until_marked = row_in_force(game, state, deed);
    std::vector<Row> rents = rent_rows(game, deed);
    if (!whole) {
        // The lowest rents and the highest say most about it.
        const auto room =
            std::max<std::ptrdiff_t>(std::lround(std::floor((rect.height - margin + 1) / row_height)), 2);
        if (room < std::ssize(rents)) rents.erase(rents.begin() + room - 1, rents.end() - 1);
        until_marked = -1;
    }
    for (const Row& row : rents) draw_row(row, until_marked-- == 0, 1);
    if (!whole) return;
    ui::fill(kit, rect.cut_top(rule_height).inset(0, 3), ink.faded(0.25F));
    for (const Row& row : cost_rows(game, deed)) draw_row(row, false, 0.75F);
}

}  // namespace parlor::monopoly

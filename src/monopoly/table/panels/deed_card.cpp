#include "monopoly/table/panels/deed_card.hpp"

#include <cmath>

#include "monopoly/text/explanations.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::monopoly {
namespace {

constexpr float deed_header_height = 48;
constexpr float deed_row_height = 19;
constexpr float deed_rule_height = 7;
constexpr float deed_margin = 6;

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

}  // namespace

float deed_card_height(const GameInfo& game, Square deed) {
    const std::size_t rows = rent_rows(game, deed).size() + cost_rows(game, deed).size();
    return deed_header_height + deed_row_height * static_cast<float>(rows) + deed_rule_height +
           2 * deed_margin;
}

float least_deed_card_height() {
    return deed_header_height + 2 * deed_row_height + 2 * deed_margin;
}

void draw_deed_card(ui::Kit& kit, ui::Rect rect, const GameInfo& game, const TableView& state, Square deed) {
    const bool whole = rect.height + 1 >= deed_card_height(game, deed);
    const ui::Color ink{game.edition.theme.ink};
    const ui::Color band{game.group(deed).color};
    ui::fill(kit, rect, {game.edition.theme.paper}, 8);
    const ui::Rect header = rect.cut_top(deed_header_height, deed_margin);
    ui::fill_top(kit, header, band, 8);
    ui::Rect lines = header.inset(10, 4);
    ui::text(kit, lines.cut_top(24), game.square_name(deed),
             {ui::Font::heading, ui::ink_for(band), ui::Align::centre});
    ui::text(kit, lines, ui::fitted(kit, deed_subtitle(game, state, deed), lines.width, ui::Font::caption),
             {ui::Font::caption, ui::ink_for(band), ui::Align::centre});

    rect = rect.inset(14, 0);
    const auto draw_row = [&](const DeedRow& row, bool marked, float opacity) {
        ui::Rect line = rect.cut_top(deed_row_height);
        if (marked) ui::fill(kit, line.inset(-7, 0), band.faded(0.32F), 4);
        ui::text(kit, line.cut_right(ui::text_width(kit, row.sum, ui::Font::label), deed_margin), row.sum,
                 {ui::Font::label, ink.faded(opacity), ui::Align::right});
        ui::text(kit, line, row.label, {marked ? ui::Font::label : ui::Font::caption, ink.faded(opacity)});
    };
    int until_marked = row_in_force(game, state, deed);
    std::vector<DeedRow> rents = rent_rows(game, deed);
    if (!whole) {
        // The lowest rents and the highest say most about a deed.
        const auto room = std::max<std::ptrdiff_t>(
            std::lround(std::floor((rect.height - deed_margin + 1) / deed_row_height)), 2);
        if (room < std::ssize(rents)) rents.erase(rents.begin() + room - 1, rents.end() - 1);
        until_marked = -1;
    }
    for (const DeedRow& row : rents) draw_row(row, until_marked-- == 0, 1);
    if (!whole) return;
    ui::fill(kit, rect.cut_top(deed_rule_height).inset(0, 3), ink.faded(0.25F));
    for (const DeedRow& row : cost_rows(game, deed)) draw_row(row, false, 0.75F);
}

}  // namespace parlor::monopoly

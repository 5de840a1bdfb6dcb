// What no move changes.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "monopoly/layout/emblems.hpp"
#include "monopoly/online/page/writer.hpp"
#include "monopoly/rules/names.hpp"
#include "monopoly/session/values.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/guide.hpp"
#include "monopoly/text/tooltips.hpp"
#include "online/page/guide_json.hpp"

namespace parlor::monopoly {
namespace {

std::string css_color(std::uint32_t color) {
    return fmt::format("#{:06X}", color);
}

Message square_caption(const Rules& rules, const SquareInfo& info) {
    if (info.is_deed()) return dollars(info.price);
    switch (info.kind) {
        case SquareKind::go: return msg("Pass for {amount}", {{"amount", dollars(rules.options.salary)}});
        case SquareKind::jail: return msg_in("printed beside the jail", "Visitors");
        case SquareKind::tax:
            return msg_in("printed on a tax square", "Pay {amount}", {{"amount", dollars(info.price)}});
        default: return {};
    }
}

Json printed_square(const PageWriter& say, Square square) {
    const GameInfo& game = say.game;
    const SquareInfo& info = game.rules.board[square];
    const TableView unplayed;
    Json json{{"name", say(game.square_name(square))},
              {"kind", name_in(square_kind_names, info.kind)},
              {"art", game.edition.theme.squares.at(square).art},
              {"caption", say(square_caption(game.rules, info))},
              {"about", say(info.is_deed() ? deed_subtitle(game, unplayed, square)
                                           : explain_square(game, unplayed, square))}};
    if (!info.is_deed()) return json;
    Json& deed = json["deed"] = {{"group", info.group}};
    for (const DeedRow& row : rent_rows(game, square))
        deed["rents"].push_back({{"label", say(row.label)}, {"sum", say(row.sum)}});
    for (const Message& line : small_print(game, square)) deed["print"].push_back(say(line));
    return json;
}

Json printed_group(const PageWriter& say, int group) {
    const SquareSet deeds = say.game.rules.board.groups.at(group);
    std::string points;
    for (const glm::vec2 point : art::group_symbol(group))
        points += fmt::format("{:.2f},{:.2f} ", point.x, point.y);
    return {{"name", say(say.game.group_name(deeds.front()))},
            {"color", css_color(say.game.group(deeds.front()).color)},
            {"symbol", points},
            {"deeds", squares_json(deeds)}};
}

/// The page fills in {amount}, for a sum that is typed there.
Json page_words(const PageWriter& say) {
    const Message gap = verbatim("{amount}");
    return {{"bank", say(msg("Bank"))},
            {"mortgaged", say(msg_in("in place of a square's rent", "Mortgaged"))},
            {"jail_card", say(msg("Get out of jail"))},
            {"no_deeds", say(msg("No deeds"))},
            {"whole_group", say(msg("Own a whole group to build"))},
            {"speed_die", say(msg("Speed die"))},
            {"bus", say(msg("Take the bus"))},
            {"bonus", say(msg("Bonus move"))},
            {"roll", say(msg("Roll the dice"))},
            {"properties", say(msg("Properties"))},
            {"trade", say(msg_in("button", "Trade"))},
            {"wait", say(disabled::not_your_move)},
            {"choose", say(msg("Choose a square"))},
            {"raise", say(msg("Raise it for me"))},
            {"your_bid", say(msg("Your bid"))},
            {"bid", say(msg("Bid {amount}", {{"amount", gap}}))},
            {"order", say(msg("Bid for me up to {amount}", {{"amount", gap}}))},
            {"ordered", say(msg("Stop bidding for me up to {amount}", {{"amount", gap}}))},
            {"cash", say(msg("Cash"))},
            {"trade_with", say(msg("Trade with"))},
            {"trade_for", say(msg("Trade for it"))},
            {"nothing", say(msg_in("one side of a trade", "nothing"))},
            {"terms", say(msg("What would it take?"))},
            {"terms_tip", say(tooltip::ask_for_terms)},
            {"thinking", say(msg("Let me think…"))},
            {"locked", say(disabled::group_is_built)}};
}

}  // namespace

Json board_for_page(const PageWriter& say) {
    const Theme& theme = say.game.edition.theme;
    Json json{{"title", say(from_data(theme.title))},
              {"centre", theme.centre_art},
              {"colors",
               {{"paper", css_color(theme.paper)},
                {"ink", css_color(theme.ink)},
                {"field", css_color(theme.field)},
                {"accent", css_color(theme.accent)}}},
              {"pictures", say.codec.data().value("pictures", Json::object())},
              {"words", page_words(say)},
              {"guide", online::guide_json(rules_guide(say.game), say.language)}};
    for (Square square = 0; square < square_count; ++square)
        json["squares"].push_back(printed_square(say, square));
    for (int group = 0; group < group_count; ++group) json["groups"].push_back(printed_group(say, group));
    for (const Deck deck : both_decks) {
        json["decks"][std::string(name_in(deck_names, deck))] = {
            {"name", say(say.game.deck_name(deck))}, {"color", css_color(theme.deck(deck).color)}};
    }
    return json;
}

Json card_for_page(const PageWriter& say, const event::CardDrawn& drawn) {
    const auto [deck, card] = drawn.drawn;
    const Theme::Cards& cards = say.game.edition.theme.deck(deck);
    return {{"deck", name_in(deck_names, deck)},
            {"text", say(from_data(cards.texts.at(card)))},
            {"picture", cards.pictures.at(card)},
            {"emblem", art::card_emblem(say.game.edition, deck, card)}};
}

}  // namespace parlor::monopoly

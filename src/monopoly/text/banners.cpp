#include "monopoly/text/banners.hpp"

#include <variant>

#include "monopoly/text/items.hpp"

namespace parlor::monopoly {

std::optional<Seat> banner_seat(const GameInfo& game, const Event& event) {
    if (const auto* group = std::get_if<event::GroupCompleted>(&event)) return group->seat;
    // A person's deal has been on the table already.
    if (const auto* deal = std::get_if<event::Traded>(&event);
        deal != nullptr && game.between_bots(deal->offer))
        return deal->offer.to;
    if (const auto* out = std::get_if<event::WentBankrupt>(&event)) return out->seat;
    if (const auto* end = std::get_if<event::GameOver>(&event)) return end->winner;
    return std::nullopt;
}

BannerText banner_text(const GameInfo& game, const Event& event, const Message& player) {
    if (std::holds_alternative<event::TimeCalled>(event))
        return {msg("Last round"), msg("The richest player wins when it ends.")};
    if (const auto* group = std::get_if<event::GroupCompleted>(&event)) {
        return {msg("A whole group!"), msg("{player} completes the {group} group.",
                                           {{"player", player}, {"group", game.group_name(group->square)}})};
    }
    if (const auto* deal = std::get_if<event::Traded>(&event)) {
        const Theme& theme = game.edition.theme;
        return {msg("A deal"), msg("{player} gets {given} for {asked}.",
                                   {{"player", player},
                                    {"given", list_bundle_briefly(theme, deal->offer.give)},
                                    {"asked", list_bundle_briefly(theme, deal->offer.get)}})};
    }
    if (const auto* out = std::get_if<event::WentBankrupt>(&event)) {
        return {out->resigned ? msg("Resigned") : msg("Bankrupt"),
                msg("{player} is out of the game.", {{"player", player}})};
    }
    PARLOR_ASSERT(std::holds_alternative<event::GameOver>(event));
    // Translators: {town} is the title of the board, such as "Lantern Quay".
    return {msg("The winner!"), msg("{town} belongs to {player}.",
                                    {{"town", from_data(game.edition.theme.title)}, {"player", player}})};
}

}  // namespace parlor::monopoly

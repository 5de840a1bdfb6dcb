#include "catan/text/guide.hpp"

#include <fmt/core.h>

#include "catan/feed/switches.hpp"
#include "catan/text/wording.hpp"
#include "core/text.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

Chapter aim(const GameInfo& game) {
    const Theme& theme = game.theme;
    return {
        "The aim",
        {{fmt::format("Reach {} points", game.rules.options.points_to_win),
          fmt::format("A settlement is worth 1, a city 2, and each {} card 1. You can win only during your "
                      "own turn.",
                      theme.cards[Development::victory_point].name)},
         {"The " + theme.awards[Award::longest_road],
          "2 points for the longest unbroken run of roads, from five on. A rival's settlement in its middle "
          "cuts it."},
         {"The " + theme.awards[Award::largest_army],
          fmt::format("2 points for having played the most {} cards, from three on. A tie never takes an "
                      "award from its holder.",
                      theme.cards[Development::knight].name)},
         {"The opening",
          "Everyone places a settlement and a road, and then another pair in the reverse order. The second "
          "settlement brings a card from each hex around it."}}};
}

Chapter turn(const GameInfo& game) {
    return {
        "A turn",
        {{"Roll for the harvest",
          "Every hex with that number yields to all who have built on its corners: one card for a "
          "settlement, and two for a city. If the bank cannot pay several players in full, it pays none of "
          "them that resource."},
         {"The pips under a number",
          fmt::format("They count the ways to roll it, out of 36. {}",
                      game.rules.options.balanced_dice
                          ? "The dice are balanced in this game: all 36 come up before any comes again."
                          : "So a 6 or an 8 comes five times as often as a 2 or a 12.")},
         {"What the land gives",
          "Hills give brick, forests lumber, pastures wool, fields grain and mountains ore."},
         {"Then spend it", "Trade, build and buy as much as you like, in any order, and end your turn."}}};
}

Chapter building(const GameInfo& game) {
    const Costs& costs = game.rules.costs;
    const Supplies& supplies = game.rules.supplies;
    return {
        "Building",
        {{"A road: " + describe(costs.road),
          fmt::format("It leads on from one of your roads or buildings, but not past a rival's building. "
                      "You have {}.",
                      supplies.roads)},
         {"A settlement: " + describe(costs.settlement),
          fmt::format("It needs your road, and no building on the next corners. You have {}.",
                      supplies.settlements)},
         {"A city: " + describe(costs.city),
          fmt::format("It replaces a settlement, which you can then build again. You have {}.",
                      supplies.cities)},
         {"Trading with the bank",
          "Four of a kind buy any one card. With a building at a harbor, three do, or two of the harbor's "
          "own resource."},
         {"Trading with players",
          "On your turn, offer any swap of resources. Each rival accepts, declines or counters, and you "
          "choose with whom to close."}}};
}

Chapter seven(const GameInfo& game) {
    const Options& options = game.rules.options;
    return {
        "A seven",
        {{"No harvest", options.discard_limit > 0
                            ? fmt::format("Instead, everyone who holds more than {} gives half of them back.",
                                          counted(options.discard_limit, "resource card"))
                            : "But in this game nobody has to discard."},
         {"The " + game.theme.robber,
          fmt::format(
              "Whoever rolled sends it to another hex, which yields nothing while it stays, and "
              "takes an unseen card from {} there.",
              options.robber_takes_from_all ? "every rival who has built" : "one rival who has built")}}};
}

Chapter cards(const GameInfo& game) {
    Chapter chapter{
        game.theme.deck + " cards",
        {{"A card: " + describe(game.rules.costs.development),
          "You may play one a turn, even before you roll, but not in the turn that you bought it."}}};
    for (const Development kind : developments) {
        const Theme::Card& card = game.theme.cards[kind];
        chapter.passages.push_back(
            {fmt::format("{} ({} in the deck)", card.name, game.rules.supplies.deck[kind]), card.text});
    }
    return chapter;
}

Chapter one_screen() {
    return {
        "One screen",
        {{"Your hand is face down",
          "When you need it, click Show my hand, or press Ctrl and your seat's number, counted from the "
          "top. Enter and Space never show a hand, and the button moves away from the last click."},
         {"A peek", "While no hand is up, hold the mouse on your portrait, or hold Ctrl and your number."},
         {"Offers",
          "Everyone answers together, with all hands face down. An answer that you cannot pay is given "
          "as a plain no."}}};
}

}  // namespace

std::vector<Chapter> rules_guide(const GameInfo& game) {
    std::vector<Chapter> chapters{aim(game), turn(game), building(game), seven(game), cards(game)};
    if (hides_hands(game.seating)) chapters.push_back(one_screen());
    return chapters;
}

std::vector<Tip> tips_for(const GameInfo& game, const PublicState& state, Seat seat) {
    switch (state.prompt()) {
        case Prompt::settle:
            return {{"settling", "Look for many pips, and between your two settlements all five resources."}};
        case Prompt::robber: return {{"robbing", "It hurts most on a 6 or an 8 of whoever is leading."}};
        case Prompt::trade:
            return {{"answering", "If the offers tire you, turn them off under Players, in the menu."}};
        case Prompt::main: break;
        default: return {};
    }
    const Player& player = state.players[seat];
    std::vector<Tip> tips;
    if (discard_due(game.rules.options, player.hand_size) > 0)
        tips.push_back({"full_hand", "Your hand is big enough to lose half to a 7. Spend some if you can."});
    if (player.development_count > 0) {
        tips.push_back({"fortunes", fmt::format("Click a {} card in your hand to read it, or to play it.",
                                                game.theme.deck)});
    }
    if (player.hand_size >= 4)
        tips.push_back(
            {"bank", "Short of something? Trade swaps cards with the bank as well as with players."});
    return tips;
}

}  // namespace parlor::catan

#include "catan/text/guide.hpp"

#include "catan/feed/switches.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

Passage island_passage(const GameInfo& game, const Map& map) {
    const Island& island = game.rules.island;
    const Message hexes = msg_n("{count} hex", "{count} hexes", game.grid().hexes().size());
    const Message harbors = msg_n("{count} harbor", "{count} harbors", std::ssize(island.harbors()));
    return {
        msg("This island"),
        sentences({msg("The map is {title}, with {hexes} and {harbors}.",
                       {{"title", from_data(map.title)}, {"hexes", hexes}, {"harbors", harbors}}),
                   island.deserts().empty() ? msg("It has no desert, so the {robber} starts on a poor hex.",
                                                  {{"robber", robber_name(game.theme)}})
                                            : Message{},
                   msg("The bank starts with {cards}.", {{"cards", describe(game.rules.supplies.bank)}})})};
}

Chapter aim_chapter(const GameInfo& game, const Map& map) {
    const Theme& theme = game.theme;
    const auto heading = [&](Award award) {
        return msg("The {award}", {{"award", both_names(theme, award)}});
    };
    return {msg("The aim"),
            {{msg_n("Reach {count} point", "Reach {count} points", game.rules.options.points_to_win),
              msg("A settlement is worth 1 point, a city 2, and each {card} card 1. You can win only during "
                  "your own turn.",
                  {{"card", card_name(theme, Development::victory_point)}})},
             {heading(Award::longest_road),
              msg("The longest unbroken run of five or more roads is worth 2 points. A rival can cut it by "
                  "settling in its middle.")},
             {heading(Award::largest_army),
              msg("Playing the most {card} cards, and at least three, is worth 2 points. In a tie, whoever "
                  "holds an award keeps it.",
                  {{"card", card_name(theme, Development::knight)}})},
             {msg("The opening"),
              msg("Everyone places a settlement and a road, and then another pair in the reverse order. The "
                  "second settlement brings a card from each hex around it.")},
             island_passage(game, map)}};
}

bool plays_in_pairs(const GameInfo& game) {
    return has_partners(game.seating.everyone().size());
}

Passage partner_passage(const GameInfo& game) {
    return {
        msg("The roller has a partner"),
        msg("With five or six players, the player three seats after the roller plays next, without a roll. "
            "That partner may build, buy, trade with the bank, play a {deck} card and win, but may not "
            "trade with players. The dice then pass to the seat after the roller.",
            {{"deck", deck_name(game.theme)}})};
}

Chapter turn_chapter(const GameInfo& game) {
    Chapter chapter{
        msg("A turn"),
        {{msg("Roll for the harvest"),
          msg("Every hex with that number pays all who have built on its corners: one card for a "
              "settlement, and two for a city. If the bank cannot pay several players in full, it pays "
              "none of them that resource.")},
         {msg("The pips under a number"),
          sentences({msg("They count the ways to roll it, out of 36."),
                     game.rules.options.balanced_dice
                         ? msg("The dice are balanced in this game: all 36 come up before any comes again.")
                         : msg("So a 6 or an 8 comes five times as often as a 2 or a 12.")})},
         {msg("What the land gives"),
          msg("Hills give brick, forests lumber, pastures wool, fields grain and mountains ore.")},
         {msg("Then spend it"), msg("Click a glowing edge or corner to build there. Trade, build and buy as "
                                    "much as you like, in any order, and end your turn.")}}};
    if (plays_in_pairs(game)) chapter.passages.insert(chapter.passages.begin(), partner_passage(game));
    return chapter;
}

Chapter building_chapter(const GameInfo& game) {
    const Costs& costs = game.rules.costs;
    const Supplies& supplies = game.rules.supplies;
    return {
        msg_in("chapter", "Building"),
        {{msg("A road: {cost}", {{"cost", describe(costs.road)}}),
          msg("It leads on from one of your roads or buildings, but not past a rival's building. You "
              "have {roads} in all.",
              {{"roads", count_of_roads(supplies.roads)}})},
         {msg("A settlement: {cost}", {{"cost", describe(costs.settlement)}}),
          msg("It must touch your road, with no building on the corners next to it. You have "
              "{settlements} in all.",
              {{"settlements", count_of_settlements(supplies.settlements)}})},
         {msg("A city: {cost}", {{"cost", describe(costs.city)}}),
          msg("It replaces a settlement, which you can then build again. You have {cities} in all.",
              {{"cities", count_of_cities(supplies.cities)}})},
         {msg("Trading with the bank"),
          msg("Four of a kind buy any one card. With a building at a harbor, you pay only three, or two "
              "of the harbor's own resource.")},
         {msg("Trading with players"),
          sentences(
              {msg("On your turn, offer any swap of resources. Each rival accepts, declines or counters, and "
                   "you choose whom to trade with. Put in the card marked ? to ask for, or offer, any card."),
               plays_in_pairs(game) ? msg("Only the roller can make offers, and not the partner.")
                                    : Message{}})}}};
}

Passage friendly_passage(const GameInfo& game) {
    return {
        msg("It is friendly in this game"),
        sentences({msg("Whoever has no more than {points} showing is never robbed, and it cannot go to a hex "
                       "where they have built. They still discard as usual.",
                       {{"points", count_of_points(most_protected_points)}}),
                   game.rules.island.deserts().empty()
                       ? msg("If that leaves no hex, it stays where it is.")
                       : msg("If that leaves no hex, it goes to a desert, or stays on one.")})};
}

Chapter seven_chapter(const GameInfo& game) {
    const Options& options = game.rules.options;
    Chapter chapter{
        msg("A seven"),
        {{msg("No harvest"),
          options.discard_limit > 0
              ? msg_n("Instead, everyone who holds more than {count} resource card gives half back.",
                      "Instead, everyone who holds more than {count} resource cards gives half back.",
                      options.discard_limit)
              : msg("Nobody gets any cards, but in this game nobody has to discard either.")},
         {msg("The {robber}", {{"robber", both_names_of_robber(game.theme)}}),
          options.robber_takes_from_all
              ? msg("Whoever rolled sends it to another hex, which yields nothing while it stays, and "
                    "takes an unseen card from every rival who has built there.")
              : msg("Whoever rolled sends it to another hex, which yields nothing while it stays, and "
                    "takes an unseen card from one rival who has built there.")}}};
    if (options.friendly_robber) chapter.passages.push_back(friendly_passage(game));
    return chapter;
}

Chapter cards_chapter(const GameInfo& game) {
    Chapter chapter{
        msg("{deck} cards", {{"deck", deck_name(game.theme)}}),
        {{msg("A card: {cost}", {{"cost", describe(game.rules.costs.development)}}),
          sentences(
              {msg("You may play one a turn, even before you roll, but not in the turn that you bought it."),
               plays_in_pairs(game) ? msg("Playing as partner counts as a turn of your own.")
                                    : Message{}})}}};
    for (const Development card : developments) {
        chapter.passages.push_back(
            {msg_n("{card}: {count} in the deck", "{card}: {count} in the deck",
                   game.rules.supplies.deck[card], {{"card", both_names(game.theme, card)}}),
             card_text(game.theme, card)});
    }
    return chapter;
}

Chapter one_screen_chapter() {
    return {msg("One screen"),
            {{msg("Hands lie face down"),
              msg("Roll, build and trade with everyone watching. Every legal place glows whatever you hold, "
                  "and a move that you cannot pay for is refused only when you try it.")},
             {msg("A peek"), msg("At any time, hold the mouse on your portrait, or hold Ctrl and your seat's "
                                 "number, counted from the top.")},
             {msg("Showing your hand"),
              msg("To play a card or to discard, click Show my hand, or press Ctrl and your number. Your "
                  "next move or Esc hides it again. Enter and Space never show a hand.")},
             {msg_in("trade proposals", "Offers"),
              msg("Lay out the cards, and whoever agrees clicks Deal beside their portrait. If you cannot "
                  "pay, your answer is given as a plain no.")}}};
}

}  // namespace

std::vector<Chapter> rules_guide(const GameInfo& game, const Map& map) {
    std::vector<Chapter> chapters{aim_chapter(game, map), turn_chapter(game), building_chapter(game),
                                  seven_chapter(game), cards_chapter(game)};
    if (hides_hands(game.seating)) chapters.push_back(one_screen_chapter());
    return chapters;
}

std::vector<Tip> tips_for(const GameInfo& game, const PublicState& state, Seat seat) {
    switch (state.prompt()) {
        case Prompt::settle:
            return {
                {"settling",
                 msg("Look for many pips, and try to reach all five resources with your two settlements.")}};
        case Prompt::robber:
            return {{"robbing", msg("The {robber} hurts most on a 6 or an 8 where the leader has built.",
                                    {{"robber", robber_name(game.theme)}})}};
        case Prompt::trade:
            if (game.seating.online && !game.bot(state.turn)) return {};
            return {{"answering", msg("If the offers tire you, turn them off under Players, in the menu.")}};
        case Prompt::main: break;
        default: return {};
    }
    const Player& player = state.players[seat];
    std::vector<Tip> tips;
    if (state.partners_part) {
        tips.push_back(
            {"partner", msg("Whenever {roller} has rolled and played, you play next, as their partner.",
                            {{"roller", game.name(state.roller())}})});
    }
    if (discard_due(game.rules.options, player.hand_size) > 0)
        tips.push_back({"full_hand", msg("A 7 would cost you half of this hand. Spend some if you can.")});
    if (player.development_count > 0) {
        tips.push_back({"fortunes", msg("Click a {deck} card in your hand to read it, or to play it.",
                                        {{"deck", deck_name(game.theme)}})});
    }
    if (player.hand_size >= 2)
        tips.push_back({"glowing", msg("When an edge or a corner glows, click it to build there.")});
    if (player.hand_size >= 4 && !state.partners_part)
        tips.push_back(
            {"bank", msg("Short of something? You can trade with the bank as well as with players.")});
    return tips;
}

}  // namespace parlor::catan

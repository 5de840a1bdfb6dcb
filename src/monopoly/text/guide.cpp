#include "monopoly/text/guide.hpp"

#include <algorithm>

#include "monopoly/text/items.hpp"
#include "monopoly/text/prompts.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

/// Every board has railroads and utilities, but for another kind this may be no_square.
Square first_square_of(const GameInfo& game, SquareKind kind) {
    const auto& squares = game.rules.board.squares;
    const auto found = std::ranges::find(squares, kind, &SquareInfo::kind);
    return found == squares.end() ? no_square : static_cast<Square>(found - squares.begin());
}

/// The ways in which a game can end with several players left.
Message early_endings(const Options& options) {
    std::vector<Message> ways;
    if (options.net_worth_goal > 0) {
        ways.push_back(
            msg("Whoever is worth {goal} at the end of anyone's turn wins, or the richest if several are.",
                {{"goal", dollars(options.net_worth_goal)}}));
    }
    if (options.round_limit > 0)
        ways.push_back(
            msg("After round {round}, the richest player wins.", {{"round", options.round_limit}}));
    if (options.time_limit > 0) {
        ways.push_back(
            msg_n("After {count} minute of play, the round is finished and the richest player wins.",
                  "After {count} minutes of play, the round is finished and the richest player wins.",
                  options.time_limit));
    }
    return sentences(ways);
}

Message buying_rules(const GameInfo& game) {
    const Options& options = game.rules.options;
    Message buying = options.auctions
                         ? msg("Buy it at its price, or send it to auction. Everyone then bids in turn, "
                               "including you, and whoever passes is out of the bidding.")
                         : msg("Buy it at its price, or leave it with the Bank for whoever comes next.");
    if (options.first_lap_buying) return buying;
    const Argument start{"start", game.square_name(start_square)};
    return sentences({buying, options.auctions
                                  ? msg("Nobody may buy or bid until they have passed {start} once.", {start})
                                  : msg("Nobody may buy until they have passed {start} once.", {start})});
}

Chapter aim_chapter(const GameInfo& game) {
    const Options& options = game.rules.options;
    const Argument cash{"cash", dollars(options.opening_cash())};
    const Message start =
        options.dealt_deeds == 0
            ? msg("Everyone starts with {cash}.", {cash})
            : msg_n("Everyone starts with {cash} and one free deed.",
                    "Everyone starts with {cash} and {count} free deeds.", options.dealt_deeds, {cash});
    Chapter chapter{
        msg("The aim"),
        {{msg("Be the last one in business"),
          sentences({start, msg("Buy deeds, and your rivals pay you rent each time they land on one. Whoever "
                                "cannot pay is out.")})},
         {msg("Groups win games"), msg("Streets of one colour make a group. A single street earns little, "
                                       "but you can build on a whole "
                                       "group, and buildings bring the large rents. You will seldom complete "
                                       "a group without a trade.")}}};
    if (const Message ending = early_endings(options); !ending.empty()) {
        chapter.passages.push_back(
            {options.net_worth_goal > 0 ? msg("This game has a goal") : msg("This game has a limit"),
             sentences({ending, msg("Cash counts, and so do deeds and buildings, at what they cost. A "
                                    "mortgaged deed counts for half.")})});
    }
    return chapter;
}

Chapter turn_chapter(const GameInfo& game) {
    const Options& options = game.rules.options;
    const Arguments lap{{"start", game.square_name(start_square)}, {"wages", dollars(options.salary)}};
    const Message wages =
        options.double_salary_on_go
            ? msg("You collect {wages} each time you pass {start}, or twice that if you land on it.", lap)
            : msg("You collect {wages} each time you pass {start}.", lap);
    const Square parking = first_square_of(game, SquareKind::free_parking);
    const Message taxes = options.free_parking_pot && parking != no_square
                              ? msg("Taxes and fines go into a pot, which you win by landing on {square}.",
                                    {{"square", game.square_name(parking)}})
                              : msg("Taxes and fines go to the Bank.");
    return {
        msg("A turn"),
        {{msg("Roll and move"),
          sentences(
              {wages, msg("Doubles give you another roll, but three doubles in a row send you to jail.")})},
         {msg("A deed that nobody owns"), buying_rules(game)},
         {msg("A rival's deed"),
          msg("You pay the rent automatically. Point at any deed to see what its rent is.")},
         {msg("Cards and taxes"),
          sentences({msg("A card from the {first} or {second} deck may move you, pay you or charge you.",
                         {{"first", game.deck_name(Deck::chance)}, {"second", game.deck_name(Deck::chest)}}),
                     taxes})},
         {msg("Before and after the roll"), msg("You may build, mortgage and trade: click a deed on the "
                                                "board, or open Properties or Trade. Then end your turn.")}}};
}

Chapter speed_die_chapter(const GameInfo& game) {
    return {
        msg("The speed die"),
        {{msg("A third die"),
          msg("Once you have passed {start}, you throw the speed die too, except to roll out of jail. A "
              "number on it adds to your move. Only the white dice make doubles.",
              {{"start", game.square_name(start_square)}})},
         {msg("The bus"), msg("You choose whether to move by one white die, the other, or both together.")},
         {msg("The bonus"), msg("Move by the white dice as usual. Then go on to the next deed that is for "
                                "sale, or if there is none, to the next where you owe rent.")},
         {msg("Triples"), msg("If all three dice show the same number, go forward to any square that you "
                              "like. You do not roll again.")}}};
}

Chapter rent_chapter(const GameInfo& game) {
    const Options& options = game.rules.options;
    const Board& board = game.rules.board;
    const Square railroad = first_square_of(game, SquareKind::railroad);
    const Square utility = first_square_of(game, SquareKind::utility);
    const Message stock =
        options.limited_buildings
            ? msg("The Bank has only {houses} and {hotels}.",
                  {{"houses", counted_houses(house_stock)}, {"hotels", counted_hotels(hotel_stock)}})
            : msg("The Bank never runs out of buildings.");
    const Message heights =
        options.even_building
            ? sentences(
                  {msg("You must build evenly across the group."),
                   msg_n("Once each has {count} house, you can build hotels.",
                         "Once each has {count} houses, you can build hotels.", options.houses_per_hotel)})
            : msg_n("You need not build evenly. A street with {count} house can take a hotel.",
                    "You need not build evenly. A street with {count} houses can take a hotel.",
                    options.houses_per_hotel);
    return {
        msg("Rent and building"),
        {{msg("Streets"),
          msg("Once you own a whole group, its streets earn double rent even without buildings.")},
         {msg("Houses and hotels"), sentences({msg("Click one of your streets to build on it, once you own "
                                                   "its whole group with no mortgage."),
                                               heights, stock})},
         {game.group_name(railroad),
          msg("The rent is {least} if you own one, and rises with each that you add, to {most} for all four.",
              {{"least", dollars(board[railroad].rent[0])}, {"most", dollars(board[railroad].rent[3])}})},
         {game.group_name(utility),
          msg("The rent is {least} times the visitor's roll if you own one, and {most} times if you own "
              "both.",
              {{"least", board[utility].rent[0]}, {"most", board[utility].rent[1]}})}}};
}

Chapter money_chapter(const GameInfo& game) {
    const Message heir =
        game.rules.options.card_creditor_inherits
            ? msg("If you owed a rival, they get everything that you had. Otherwise your deeds "
                  "go back to the Bank.")
            : msg("If you owed a rival rent, they get everything that you had. Otherwise your "
                  "deeds go back to the Bank.");
    return {
        msg("Trades and debts"),
        {{msg("Trading"), msg("You can swap deeds, cash and jail cards with one rival, who may accept, "
                              "reject or counter your "
                              "offer. Streets cannot change hands while their group has buildings.")},
         {msg("Raising cash"),
          msg("Buildings sell for half of what they cost. A mortgage brings half of a deed's price, and the "
              "deed earns nothing until you repay that plus 10%. Whoever receives a mortgaged deed pays the "
              "10% at once.")},
         {msg("Bankruptcy"),
          sentences({msg("If you cannot raise enough to pay a debt, you are out."), heir})}}};
}

Chapter jail_chapter(const GameInfo& game) {
    const Square arrest = first_square_of(game, SquareKind::go_to_jail);
    return {
        msg("Jail"),
        {{msg("Going in"), sentences({msg("A card can send you to jail, and so can three doubles in a row."),
                                      arrest == no_square ? Message{}
                                                          : msg("You also go there if you land on {square}.",
                                                                {{"square", game.square_name(arrest)}}),
                                      msg("If you land on the jail itself, you are just visiting.")})},
         {msg("Getting out"),
          msg("Pay {fine}, use a jail card, or try to roll doubles. After three misses, you pay and move on.",
              {{"fine", dollars(game.rules.options.jail_fine)}})},
         {msg("While you are in"),
          game.rules.options.rent_in_jail
              ? msg("You can still collect rent, build and trade, so jail is a safe place late in a game.")
              : msg("You can build and trade, but you collect no rent.")}}};
}

}  // namespace

std::vector<Chapter> rules_guide(const GameInfo& game) {
    std::vector chapters{aim_chapter(game), turn_chapter(game), rent_chapter(game), money_chapter(game),
                         jail_chapter(game)};
    if (game.rules.options.speed_die) chapters.insert(chapters.begin() + 2, speed_die_chapter(game));
    return chapters;
}

std::vector<Tip> tips_for(const GameInfo& game, const TableView& state) {
    const Seat seat = pending(state).seat;
    switch (prompt(state)) {
        case Prompt::buy:
            return {
                {"buying", msg("Early on, nearly every deed is worth buying, if only to trade it later.")}};
        case Prompt::bid:
            return {{"bidding", msg("Set the most that you would pay, and “Bid for me” does the rest.")}};
        case Prompt::debt:
            return {
                {"debt", msg("“Raise it for me” gives up whatever hurts least. Point at it to see what.")}};
        case Prompt::trade:
            return {{"countering",
                     msg("Not quite right? Counter lets you change the terms and send them back.")}};
        case Prompt::roll:
        case Prompt::end_turn: break;
        default: return {};
    }
    constexpr int deeds_worth_trading = 4;
    std::vector<Tip> tips;
    if (!deeds_open_to(game.rules, state, Verb::build).empty())
        tips.push_back({"houses", msg("You have a whole group. Rents jump most at the third house.")});
    if (prompt(state) != Prompt::end_turn) return tips;
    if (state.players[seat].deeds.size() >= deeds_worth_trading) {
        tips.push_back({"terms", msg("Does a bot hold a deed that you need? Click it, start a trade, and ask "
                                     "“What would it take?”")});
    }
    tips.push_back(
        {"deeds", msg("Point at any square to read it, or at a player to see all that they own.")});
    return tips;
}

}  // namespace parlor::monopoly

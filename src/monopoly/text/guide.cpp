#include "monopoly/text/guide.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/feed/assistant.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

Square first_of(const GameInfo& game, SquareKind kind) {
    const auto& squares = game.rules.board.squares;
    return static_cast<Square>(std::ranges::find(squares, kind, &SquareInfo::kind) - squares.begin());
}

Chapter aim(const GameInfo& game) {
    const Options& options = game.rules.options;
    Chapter chapter{
        "The aim",
        {{"Be the last one in business",
          fmt::format("Everyone has {} to begin with{}. Spend it on deeds, and your rivals pay you rent each "
                      "time they stop on one. Whoever cannot pay is out.",
                      dollars_text(options.starting_cash),
                      options.dealt_deeds > 0 ? ", and " + counted(options.dealt_deeds, "free deed") : "")},
         {"Groups win games",
          "Streets of one colour make a group. Single streets earn little; a whole group can be built on, "
          "and "
          "that is where the large rents are. You will seldom get one without a trade."}}};
    if (options.round_limit > 0) {
        chapter.passages.push_back(
            {"This game has a limit",
             fmt::format("After round {}, the richest player wins. Cash, deeds and buildings all count at "
                         "what they cost, and a mortgaged deed at half.",
                         options.round_limit)});
    }
    return chapter;
}

Chapter turn(const GameInfo& game) {
    const Options& options = game.rules.options;
    const Theme& theme = game.edition.theme;
    return {
        "A turn",
        {{"Roll and move",
          fmt::format("Each lap, {} pays you {}{}. Doubles give you another roll, but the third in a row "
                      "puts you in jail.",
                      game.place(start_square), dollars_text(go_salary),
                      options.double_salary_on_go ? ", or twice that if you stop right on it" : "")},
         {"A deed that nobody owns",
          options.auctions ? "Buy it at its price, or send it to auction. There everyone bids in turn, you "
                             "too, and whoever passes is out of the bidding."
                           : "Buy it at its price, or leave it with the Bank for whoever comes next."},
         {"A rival's deed", "The rent is paid for you. Point at any deed to see what it would cost."},
         {"Cards and taxes",
          fmt::format("A {} or {} card may move you, pay you or charge you. {}",
                      theme.deck(Deck::chance).name, theme.deck(Deck::chest).name,
                      options.free_parking_pot
                          ? fmt::format("Taxes and fines pile up in a pot, for whoever stops on {}.",
                                        game.place(first_of(game, SquareKind::free_parking)))
                          : "Taxes and fines go to the Bank.")},
         {"Before and after the roll", "You may build, mortgage and trade. Then end your turn."}}};
}

Chapter rent(const GameInfo& game) {
    const Options& options = game.rules.options;
    const Square line = first_of(game, SquareKind::railroad);
    const Square works = first_of(game, SquareKind::utility);
    const Board& board = game.rules.board;
    return {
        "Rent and building",
        {{"Streets", "With the whole group, a bare street earns double."},
         {"Houses and hotels",
          fmt::format("Build under Properties, on a whole group with no mortgage. Its streets grow in "
                      "step, and with {} on each you can go on to hotels. {}",
                      counted(options.houses_per_hotel, "house"),
                      options.limited_buildings ? fmt::format("The Bank has only {} houses and {} hotels.",
                                                              house_stock, hotel_stock)
                                                : "The Bank never runs out.")},
         {game.group(line).name,
          fmt::format("One earns {}, and the rent rises with each that you own, to {} for all four.",
                      dollars_text(board[line].rent[0]), dollars_text(board[line].rent[3]))},
         {game.group(works).name,
          fmt::format("One earns {} times the visitor's roll, and both earn {} times.", board[works].rent[0],
                      board[works].rent[1])}}};
}

Chapter money(const GameInfo& game) {
    return {
        "Trades and debts",
        {{"Trading",
          "Swap deeds, cash and jail cards with one rival. An offer can be accepted, rejected or countered. "
          "Streets cannot change hands while their group has buildings."},
         {"Raising cash",
          "Buildings sell back for half. A mortgage brings half a deed's price, and the deed earns nothing "
          "until you repay that with a tenth on top. Whoever receives a mortgaged deed pays the tenth at "
          "once."},
         {"Bankruptcy",
          fmt::format("If all that you can raise will not cover a debt, you are out. A rival to whom you "
                      "owe rent{} gets what you had; otherwise your deeds return to the Bank.",
                      game.rules.options.card_creditor_inherits ? ", or money by a card," : "")}}};
}

Chapter jail(const GameInfo& game) {
    return {
        "Jail",
        {{"Going in",
          fmt::format("A card, three doubles or stopping on {} sends you there. If you only stop beside "
                      "it, you are a visitor.",
                      game.place(first_of(game, SquareKind::go_to_jail)))},
         {"Getting out",
          fmt::format("Pay {}, use a jail card, or try for doubles. After three misses you pay and move on.",
                      dollars_text(fine_for_jail))},
         {"Meanwhile", game.rules.options.rent_in_jail
                           ? "You still collect rent, build and trade, so late in a game it is a safe place."
                           : "You can build and trade, but you collect no rent."}}};
}

}  // namespace

std::vector<Chapter> rules_guide(const GameInfo& game) {
    return {aim(game), turn(game), rent(game), money(game), jail(game)};
}

std::vector<Tip> tips_for(const GameInfo& game, const TableView& state) {
    const Seat seat = pending(state).seat;
    switch (prompt(state)) {
        case Prompt::buy:
            return {{"buying", "Early on, nearly every deed is worth buying, if only to trade."}};
        case Prompt::bid: return {{"bidding", "“Bid up to” bids for you, and passes beyond your sum."}};
        case Prompt::debt:
            return {{"debt", "“Raise it for me” gives up whatever hurts least. Point at it to see what."}};
        case Prompt::trade:
            return {{"countering", "Not quite right? Counter lets you change the terms and send them back."}};
        case Prompt::roll:
        case Prompt::end_turn: break;
        default: return {};
    }
    std::vector<Tip> tips;
    if (buildable_street(game.rules, state, seat) != no_square)
        tips.push_back({"houses", "You have a whole group. Rents jump most at the third house."});
    if (prompt(state) == Prompt::end_turn && state.players[seat].deeds.size() >= 4) {
        tips.push_back(
            {"terms",
             "Does a bot hold a deed that you need? Pick it under Trade, and ask “What would it take?”"});
    }
    if (prompt(state) == Prompt::end_turn)
        tips.push_back({"deeds", "Point at any square to read it. A plate at its edge shows who owns it."});
    return tips;
}

}  // namespace parlor::monopoly

#include "monopoly/text/trade_notes.hpp"

#include <iterator>

#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

Message named_or_counted(const std::vector<Message>& groups) {
    return groups.size() == 1 ? groups.front() : msg_n("{count} group", "{count} groups", std::ssize(groups));
}

}  // namespace

std::vector<TradeNote> trade_notes(const GameInfo& game, const TableView& state, const Offer& offer,
                                   const Message& giver, const Message& receiver) {
    const Board& board = game.rules.board;
    const SquareSet given = offer.give.deeds;
    const SquareSet receiver_holds = (state.players[offer.to].deeds - offer.get.deeds) | given;
    std::vector<Message> completed;
    std::vector<Message> broken;
    for (const SquareSet group : board.groups) {
        if (!group.meets(given & board.streets)) continue;
        if (receiver_holds.includes(group)) {
            completed.push_back(game.group_name(group.front()));
        } else if (state.players[offer.from].deeds.includes(group)) {
            broken.push_back(game.group_name(group.front()));
        }
    }

    std::vector<TradeNote> notes;
    if (!completed.empty()) {
        // Translators: {groups} is a group's name, such as "Coral", or a count, such as "2 groups".
        notes.push_back({TradeNote::Kind::completion,
                         msg("{player} completes {groups}",
                             {{"player", receiver}, {"groups", named_or_counted(completed)}})});
    }
    if (!broken.empty()) {
        notes.push_back(
            {TradeNote::Kind::break_up,
             msg("{player} breaks up {groups}", {{"player", giver}, {"groups", named_or_counted(broken)}})});
    }
    if (const Money fees = transfer_fees(game.rules, state, given); fees > 0) {
        notes.push_back({TradeNote::Kind::fee, msg("{player} pays {amount} interest",
                                                   {{"player", receiver}, {"amount", dollars(fees)}})});
    }
    return notes;
}

}  // namespace parlor::monopoly

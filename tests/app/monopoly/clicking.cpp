#include "app/monopoly/clicking.hpp"

#include <fmt/core.h>

#include "monopoly/rules/names.hpp"
#include "support/catch.hpp"

namespace parlor::monopoly {
namespace {

using app::no_faults;

/// The sum in an amount field, which shows it as "$1,250".
int sum_in(Driver& driver, const std::string& id) {
    std::string digits = driver.find(id)->text.substr(1);
    std::erase(digits, ',');
    return std::stoi(digits);
}

/// Sets an amount field to `wanted`: by its buttons if that is a step or two, or else by typing.
void dial(Driver& driver, const std::string& id, int wanted) {
    const int left = wanted - sum_in(driver, id);
    if (left % 10 != 0 || std::abs(left) > 20) {
        const std::string digits = std::to_string(wanted);
        return driver.type(id, std::u32string(digits.begin(), digits.end()));
    }
    for (int step = 0; step < std::abs(left); step += 10) driver.click(id + (left > 0 ? "+10" : "-10"));
}

void compose(Driver& driver, const std::string& side, const Bundle& shown, const Bundle& wanted) {
    for (const Square deed : (shown.deeds - wanted.deeds) | (wanted.deeds - shown.deeds))
        driver.click(fmt::format("trade.deed.{}", deed));
    for (int cards = shown.jail_cards; cards < wanted.jail_cards; ++cards)
        driver.click(fmt::format("{}.jail_card.{}", side, cards));
    for (int cards = shown.jail_cards; cards > wanted.jail_cards; --cards)
        driver.click(side + ".jail_card.0");
    dial(driver, side + ".cash", wanted.cash);
}

void click_offer(Driver& driver, const Action& action) {
    driver.click("trade");
    if (driver.can_click("trade.clear")) driver.click("trade.clear");
    driver.click(fmt::format("trade.with.{}", index(action.to)));
    compose(driver, "give", {}, action.give);
    compose(driver, "get", {}, action.get);
    CHECK(driver.layout_faults() == no_faults);
    driver.click("offer");
}

void click_property(Driver& driver, const Action& action) {
    if (action.verb == Verb::unmortgage && prompt(driver.state()) == Prompt::lift) {
        driver.click(fmt::format("unmortgage.{}", action.square));
        return;
    }
    // An auction offers to raise cash for a bid that is out of reach.
    if (prompt(driver.state()) == Prompt::bid)
        dial(driver, "amount",
             std::max(sum_in(driver, "amount"),
                      driver.state().players[pending(driver.state()).seat].cash + 1));
    driver.click("manage");
    CHECK(driver.layout_faults() == no_faults);
    const Square square = action.verb == Verb::sell_all
                              ? driver.match().rules().board.group_of(action.square).front()
                              : action.square;
    driver.click(fmt::format("{}.{}", name_in(verb_names, action.verb), square));
    driver.click("manager.close");
}

}  // namespace

void click_action(Driver& driver, const Action& action) {
    if (names_square(action.verb)) {
        click_property(driver, action);
    } else if (action.verb == Verb::move) {
        driver.click_target(fmt::format(
            "square.{}", (driver.player(index(driver.state().turn)).square + action.steps) % square_count));
    } else if (action.verb == Verb::offer) {
        click_offer(driver, action);
    } else {
        if (action.verb == Verb::bid) dial(driver, "amount", action.amount);
        if (action.verb == Verb::counter) {
            const Offer received = driver.state().waiting_for<task::Trade>()->offer;
            driver.click("trade");
            compose(driver, "give", received.get, action.give);
            compose(driver, "get", received.give, action.get);
        }
        driver.click(name_in(verb_names, action.verb));
        if (driver.find("confirm.yes") != nullptr) driver.click("confirm.yes");
    }
}

Action sensible_action(const Driver& driver) {
    const Match<Game>& match = driver.match();
    return decide(match.rules(), match.view(), match.memory(), match.brief(Level::medium, 7)).action;
}

}  // namespace parlor::monopoly

#include "app/catan/clicking.hpp"

#include <fmt/core.h>

#include "catan/rules/names.hpp"
#include "support/catch.hpp"

namespace parlor::catan {
namespace {

using app::no_faults;

void pick(Driver& driver, std::string_view picker, const Cards& cards) {
    for (const Resource resource : resources) {
        const std::string id = fmt::format("{}.{}", picker, name_in(resource_names, resource));
        while (driver.find(id + ".less") != nullptr) driver.click(id + ".less");
        for (int count = 0; count < cards[resource]; ++count) driver.click(id);
    }
    CHECK(driver.layout_faults() == no_faults);
}

void draft(Driver& driver, const Terms& terms) {
    pick(driver, "give", terms.give);
    pick(driver, "get", terms.get);
}

/// The mouse builds with one click on the island, and the keys choose the piece first.
void place(Driver& driver, const char* button, const std::string& target, glm::vec2 pixel) {
    if (driver.has_mouse()) return driver.click_pixel(pixel);
    if (driver.state().prompt() == Prompt::main) driver.click(button);
    driver.click_target(target);
}

void play_card(Driver& driver, Development card, const Action& action) {
    if (driver.find("curtain") != nullptr) driver.show_hand();
    driver.click(fmt::format("hand.{}", name_in(development_names, card)));
    if (card == Development::year_of_plenty) pick(driver, "take", action.terms.get);
    if (card == Development::monopoly)
        driver.click(fmt::format("name.{}", name_in(resource_names, action.resource)));
    CHECK(driver.layout_faults() == no_faults);
    driver.click("play");
}

void click_offer(Driver& driver, const Action& action) {
    const SeatSet rivals = driver.state().rivals_of(driver.state().turn);
    driver.click("trade");
    draft(driver, action.terms);
    for (const Seat rival : rivals - action.to) driver.click(fmt::format("ask.{}", index(rival)));
    driver.click("offer");
}

}  // namespace

void click_action(Driver& driver, const Action& action) {
    const auto own = [seat = index(driver.match().pending().seat)](const char* id) {
        return fmt::format("{}.{}", id, seat);
    };
    switch (action.verb) {
        case Verb::build_road:
            return place(driver, "build.road", "edge." + name_of(driver.grid(), action.edge),
                         driver.pixel_of(action.edge));
        case Verb::build_settlement:
            return place(driver, "build.settlement", "corner." + name_of(driver.grid(), action.corner),
                         driver.pixel_of(action.corner));
        case Verb::build_city:
            return place(driver, "build.city", "corner." + name_of(driver.grid(), action.corner),
                         driver.pixel_of(action.corner));
        case Verb::buy_development: return driver.click("buy");
        case Verb::play_knight: return play_card(driver, Development::knight, action);
        case Verb::play_road_building: return play_card(driver, Development::road_building, action);
        case Verb::play_year_of_plenty: return play_card(driver, Development::year_of_plenty, action);
        case Verb::play_monopoly: return play_card(driver, Development::monopoly, action);
        case Verb::discard: pick(driver, "discard", action.terms.give); return driver.click("discard");
        case Verb::move_robber:
            driver.click_target(
                fmt::format("hex.{},{}", driver.grid()[action.hex].at.q, driver.grid()[action.hex].at.r));
            if (driver.can_click(fmt::format("victim.{}", index(action.other))))
                driver.click(fmt::format("victim.{}", index(action.other)));
            return;
        case Verb::bank_trade:
            driver.click("trade");
            draft(driver, action.terms);
            return driver.click("bank_trade");
        case Verb::offer: return click_offer(driver, action);
        case Verb::accept: return driver.click(own("accept"));
        case Verb::reject: return driver.click(own("reject"));
        case Verb::counter:
            driver.click(own("counter"));
            draft(driver, action.terms);
            return driver.click("send");
        case Verb::confirm: return driver.click(fmt::format("confirm.{}", index(action.other)));
        default: return driver.click(name_in(verb_names, action.verb));
    }
}

Action sensible_action(const Driver& driver) {
    const Match<Game>& match = driver.match();
    Action action = decide(match.rules(), match.view(), match.memory(), match.brief(Level::medium, 7)).action;
    if (action.verb == Verb::offer && action.to.empty())
        action.to = match.state().rivals_of(match.state().turn);
    return action;
}

}  // namespace parlor::catan

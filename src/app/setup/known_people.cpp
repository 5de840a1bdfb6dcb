#include "app/setup/known_people.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/records/parts.hpp"
#include "app/setup/seat_looks.hpp"
#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

using ui::Rect;

bool same_look(const SeatSetup& one, const SeatSetup& other) {
    return one.color == other.color && one.token == other.token;
}

Message note_on(const records::Person& person, const GameKind& game) {
    if (const std::optional<records::Advice> advice = person.advice_in(game.id)) return advice_text(*advice);
    return tally_text(person.games(), person.wins());
}

}  // namespace

const records::Person* KnownPeople::person_at(const records::Records& known, Seat seat) const {
    if (!(new_game_.setup.humans() - new_game_.remote).contains(seat)) return nullptr;
    return records::find_person(known.people, new_game_.setup[seat].name);
}

void KnownPeople::offer_list(Rect place, int at) {
    if (ui::button(context_.kit, fmt::format("seat.{}.people", at), place, people_icon,
                   {.tip = msg("Choose someone who has played before")}))
        picking_ = at;
}

void KnownPeople::dress(const records::Records& known, int at, const records::Person& person) {
    SeatSet keeping;
    for (const Seat seat : new_game_.setup.everyone()) {
        if (person_at(known, seat) != nullptr) keeping.insert(seat);
    }
    wear_look(seats(), at, person.look, keeping);
}

void KnownPeople::follow_name(int at) {
    if (recall_ && recall_->at == at && std::ranges::equal(seats(), recall_->after, same_look)) {
        for (std::size_t each = 0; each < seats().size(); ++each) {
            seats()[each].color = recall_->before[each].color;
            seats()[each].token = recall_->before[each].token;
        }
    }
    recall_.reset();
    const std::shared_ptr<const records::Records> known = context_.records.records();
    const records::Person* person = records::find_person(known->people, seats().at(at).name);
    if (person == nullptr) return;
    const std::vector<SeatSetup> before = seats();
    dress(*known, at, *person);
    recall_ = {at, before, seats()};
}

void KnownPeople::seat_person(const records::Records& known, int at, const records::Person& person) {
    recall_.reset();
    seats().at(at).name = person.look.name;
    seats().at(at).controller = human;
    dress(known, at, person);
    // A bot gives up the name.
    for (SeatSetup& other : seats()) {
        if (other.controller.is_bot() && records::person_key(other.name) == person.key)
            other.name = newcomer(context_.kit, seats()).name;
    }
}

void KnownPeople::run_advice(Rect& area) {
    const auto is_bot = [](const SeatSetup& seat) { return seat.controller.is_bot(); };
    if (std::ranges::none_of(seats(), is_bot)) return;
    const std::shared_ptr<const records::Records> known = context_.records.records();
    const SeatSetup* advised = nullptr;
    records::Advice advice;
    // The bots should suit whoever finds them hardest.
    for (const Seat seat : new_game_.setup.everyone()) {
        const records::Person* person = person_at(*known, seat);
        const auto own = person != nullptr ? person->advice_in(new_game_.game->kind->id) : std::nullopt;
        if (!own || (advised != nullptr && !records::is_weaker(own->level, advice.level))) continue;
        advised = &new_game_.setup[seat];
        advice = *own;
    }
    if (advised == nullptr) return;

    ui::Kit& kit = context_.kit;
    Rect row = area.cut_bottom(34).inset(14, 0).cut_top(28);
    ui::fill(kit, row, ui::mix(ui::color::well, ui::color::accent, 0.16F), 7);
    const bool followed = std::ranges::all_of(
        seats(), [&](const SeatSetup& seat) { return !is_bot(seat) || seat.controller == advice.level; });
    const Rect end = row.cut_right(followed ? 28 : 112, 4);
    if (followed) {
        ui::text(kit, end, ui::icon::check, {ui::Font::label, ui::color::gain, ui::Align::centre});
    } else if (ui::button(
                   kit, "advice", end, msg("Set the bots"),
                   {.tip = msg("Makes every bot {level}.", {{"level", short_label_of(advice.level)}})})) {
        for (SeatSetup& seat : seats()) {
            if (is_bot(seat)) seat.controller = advice.level;
        }
    }
    scene::draw_symbol(kit, row.cut_left(28).centre(), 6, *advised);
    ui::text(
        kit, row,
        msg("{player}: {advice}", {{"player", ui::fitted(kit, verbatim(advised->name), 90, ui::Font::label)},
                                   {"advice", advice_text(advice)}}),
        {ui::Font::label, ui::color::accent});
}

void KnownPeople::run_dialog() {
    if (!picking_) return;
    constexpr float step = person_row_height + ui::gap;
    ui::Kit& kit = context_.kit;
    const int at = *picking_;
    const std::shared_ptr<const records::Records> known = context_.records.records();
    const auto count = static_cast<int>(known->people.size());
    const int across = std::clamp(count, 1, 2);
    const int rows = (count + across - 1) / across;
    const float height = step * static_cast<float>(rows) - ui::gap;
    Rect inside =
        ui::dialog(kit, msg("Who sits here?"), across > 1 ? 640 : 460, std::min(height, 6.5F * step) + 152);
    const Rect cancel = inside.cut_bottom(ui::button_height, 16);
    std::vector<const records::Person*> seated;
    for (const Seat seat : new_game_.setup.everyone()) {
        if (index(seat) != at) seated.push_back(person_at(*known, seat));
    }
    ui::scroll(kit, "people", inside, height, false, [&](Rect list) {
        Rect row;
        for (int each = 0; each < count; ++each) {
            if (each % across == 0) row = list.cut_top(person_row_height, ui::gap);
            const records::Person& person = known->people[each];
            const PersonRow style{
                note_on(person, *new_game_.game->kind), &person == person_at(*known, seat_at(at)),
                std::ranges::count(seated, &person) > 0 ? msg("They have a seat already.") : Message{}};
            if (run_person_row(context_, fmt::format("person.{}", each), row.column(each % across, across),
                               person, style)) {
                seat_person(*known, at, person);
                picking_.reset();
            }
        }
    });
    if (ui::button(kit, "people.cancel", Rect::around(cancel.centre(), 200, cancel.height), msg("Cancel")) ||
        ui::take_key(kit, ui::Key::escape))
        picking_.reset();
}

}  // namespace parlor::app

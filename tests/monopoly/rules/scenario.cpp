#include "monopoly/rules/scenario.hpp"

#include <stdexcept>
#include <string>

#include "core/files.hpp"
#include "monopoly/rules/edition.hpp"
#include "monopoly/rules/invariants.hpp"

namespace parlor::monopoly::testing {
namespace {

Options read_options(const Field& values) {
    const auto number = [&](std::string_view key) { return values[key].integer(0, 50'000); };
    return {.houses_per_hotel = number("houses_per_hotel"),
            .auctions = values["auctions"].boolean(),
            .card_creditor_inherits = values["card_creditor_inherits"].boolean(),
            .dealt_deeds = number("dealt_deeds"),
            .round_limit = number("round_limit"),
            .starting_cash = number("starting_cash"),
            .limited_buildings = values["limited_buildings"].boolean(),
            .rent_in_jail = values["rent_in_jail"].boolean(),
            .double_salary_on_go = values["double_salary_on_go"].boolean(),
            .free_parking_pot = values["free_parking_pot"].boolean()};
}

void place_buildings(const Rules& rules, State& state, const std::vector<Position::Built>& built) {
    for (const auto& [streets, level] : built) {
        for (const Square street : streets) state.levels[street] = level;
    }
    if (!rules.options.limited_buildings) return;
    const Buildings standing = buildings_on(rules, state, rules.board.streets);
    state.bank_houses -= standing.houses;
    state.bank_hotels -= standing.hotels;
}

void give_jail_card(const Board& board, State& state, Deck deck, Seat seat) {
    state.deck(deck).jail_card_holder = seat;
    for (int card = 0; card < cards_per_deck; ++card) {
        if (board.cards(deck)[card].effect == Card::Effect::jail_free) state.deck(deck).undrawn ^= 1U << card;
    }
}

}  // namespace

Options preset(std::string_view name) {
    std::optional<Options> found;
    read_json_file(resource_path("data/monopoly/presets.json"), [&](const Field& presets) {
        for (const Field& entry : presets.items()) {
            if (entry["name"].text() == name) found = read_options(entry["options"]);
        }
    });
    return found.value();
}

Options random_options(Random& random) {
    const auto coin = [&] { return random.below(2) == 0; };
    constexpr std::array<Money, 6> cash{100, 333, 800, 1500, 4000, 50'000};
    Options options{.houses_per_hotel = random.between(3, 4),
                    .auctions = coin(),
                    .card_creditor_inherits = coin(),
                    .dealt_deeds = coin() ? 0 : random.between(1, 28 / max_seats),
                    .round_limit = coin() ? 0 : random.between(1, 60),
                    .starting_cash = cash[random.below(cash.size())],
                    .limited_buildings = coin(),
                    .rent_in_jail = coin(),
                    .double_salary_on_go = coin(),
                    .free_parking_pot = coin(),
                    .speed_die = coin(),
                    .time_limit = random.below(4) > 0 ? 0 : random.between(1, 40),
                    .salary = coin() ? 200 : random.between(5, 50) * 10,
                    .jail_fine = coin() ? 50 : random.between(10, 500),
                    .first_lap_buying = coin(),
                    .even_building = coin()};
    if (random.below(4) == 0)
        options.net_worth_goal = options.opening_cash() + 400 * options.dealt_deeds + random.between(1, 3000);
    return options;
}

Rules rules_with(const Options& options) {
    return {standard_edition().board, options};
}

Scenario::Scenario(const Position& position)
    : rules_(rules_with(position.options)), state_(new_game(rules_, position.seats, Random(1))) {
    state_.round = position.round;
    for (const auto& [seat, cash] : position.cash) state_.players[seat].cash = cash;
    for (const auto& [seat, square] : position.squares) state_.players[seat].square = square;
    for (const auto& [seat, deeds] : position.deeds) state_.players[seat].deeds = deeds;
    place_buildings(rules_, state_, position.built);
    state_.mortgaged = position.mortgaged;
    for (const Seat seat : position.jailed) {
        state_.players[seat].square = jail_square;
        state_.players[seat].in_jail = true;
        state_.players[seat].jail_turns = position.jail_turns;
    }
    for (const auto& [deck, seat] : position.jail_cards) give_jail_card(rules_.board, state_, deck, seat);
    for (const Seat seat : position.lapped) {
        state_.players[seat].speed_die = position.options.speed_die;
        state_.players[seat].first_lap = false;
    }
    std::uint8_t out_order = 0;
    for (const Seat seat : position.bankrupt) state_.players[seat] = {.out_order = ++out_order};
    verify();
}

void Scenario::act(const Action& action) {
    if (const Verdict refusal = check(rules_, state_, asked(), action)) throw Error(*refusal);
    apply(rules_, state_, action, this);
    verify();
}

void Scenario::resolve(const Outcome& outcome) {
    if (const Verdict refusal = check(rules_, state_, outcome)) throw Error(*refusal);
    apply(rules_, state_, outcome, this);
    verify();
}

void Scenario::roll(int first, int second, Speed speed) {
    act(Verb::roll);
    throw_dice(first, second, speed);
}

void Scenario::throw_dice(int first, int second, Speed speed) {
    resolve(with_speed(Roll::of(first, second), speed));
}

void Scenario::land_on(Square square) {
    const bool speedy = dice_due(state_) == 3;
    state_.players[state_.turn].square = (square + square_count - (speedy ? 4 : 3)) % square_count;
    roll(1, 2, speedy ? Speed::one : Speed::none);
}

std::optional<Drawn> Scenario::find_card(std::string_view id) const {
    for (const Deck deck : both_decks) {
        for (int card = 0; card < cards_per_deck; ++card) {
            const Drawn drawn{deck, card};
            if (card_id(rules_.board.cards(deck)[card]) == id && !check(rules_, state_, drawn)) return drawn;
        }
    }
    return std::nullopt;
}

void Scenario::draw(std::string_view id) {
    const std::optional<Drawn> card = find_card(id);
    if (!card) throw std::logic_error(std::string(id) + " cannot be drawn now");
    resolve(*card);
}

bool Scenario::can_draw(std::string_view id) const {
    return find_card(id).has_value();
}

void Scenario::trade(Seat to, Bundle give, Bundle get) {
    offer(to, give, get);
    act(Verb::accept);
}

void Scenario::idle_turn() {
    land_on(jail_square);
    act(Verb::end_turn);
}

bool Scenario::allows_offer(Seat to, Bundle give, Bundle get) const {
    return allows({.verb = Verb::offer, .to = to, .give = give, .get = get});
}

bool Scenario::allows_counter(Bundle give, Bundle get) const {
    return allows({.verb = Verb::counter, .give = give, .get = get});
}

Payment Scenario::debt() const {
    const auto* debt = state_.waiting_for<task::Debt>();
    return debt != nullptr ? debt->payment : Payment{};
}

Square Scenario::on_auction() const {
    const auto* auction = state_.waiting_for<task::Auction>();
    return auction != nullptr ? auction->square : no_square;
}

void Scenario::verify() const {
    if (const auto fault = find_fault(rules_, state_)) throw std::logic_error(fault->english());
}

}  // namespace parlor::monopoly::testing

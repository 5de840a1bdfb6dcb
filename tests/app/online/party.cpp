#include "app/online/party.hpp"

#include "app/online/circle.hpp"
#include "catan/online/online_game.hpp"
#include "fuzz/repeatable.hpp"
#include "monopoly/online/online_game.hpp"

namespace parlor::app {
namespace {

constexpr std::chrono::milliseconds one_way{100};

// A lounge is given plain functions, so these stand between it and the one party that there is at a time.
std::unique_ptr<Session> staged_game;
online::TableGame* table_game = nullptr;

template <online::OnlineGame (*Real)()>
online::OnlineGame with_staging() {
    online::OnlineGame game = Real();
    game.open = [](std::unique_ptr<Session> session, Revision first) {
        if (staged_game) {
            staged_game->replace_seats(session->setup().seats);
            session = std::move(staged_game);
        }
        std::unique_ptr<online::TableGame> opened = Real().open(std::move(session), first);
        table_game = opened.get();
        return opened;
    };
    return game;
}

class SlowLink final : public net::Link {
public:
    SlowLink(std::unique_ptr<net::Link> link, const LocalNetwork& network)
        : link_(std::move(link)), network_(network) {}

    Stage stage() const override { return link_->stage(); }
    Message failure() const override { return link_->failure(); }
    void send(std::string text) override { up_.emplace_back(network_.now() + one_way, std::move(text)); }

    std::optional<std::string> receive() override {
        while (std::optional<std::string> text = take_due(up_)) link_->send(std::move(*text));
        while (std::optional<std::string> text = link_->receive())
            down_.emplace_back(network_.now() + one_way, std::move(*text));
        // What the host sends before it closes a link still comes.
        if (stage() == Stage::closed && !down_.empty()) down_.front().first = network_.now();
        return take_due(down_);
    }

private:
    using Queue = std::deque<std::pair<net::Clock::time_point, std::string>>;

    std::optional<std::string> take_due(Queue& queue) const {
        if (queue.empty() || queue.front().first > network_.now()) return std::nullopt;
        std::string text = std::move(queue.front().second);
        queue.pop_front();
        return text;
    }

    std::unique_ptr<net::Link> link_;
    const LocalNetwork& network_;
    Queue up_;
    Queue down_;
};

}  // namespace

void Cable::unplug() {
    plugged = false;
    wire->cut();
}

Party::Party(std::unique_ptr<Session> game, Json settings)
    : network_({with_staging<monopoly::online_game>(), with_staging<catan::online_game>()}) {
    settings.update({{"cmd", "create"},
                     {"protocol", 1},
                     {"game", game->kind().id},
                     {"options", game->kind().options.to_json(game->setup().options)}});
    for (const SeatSetup& seat : game->setup().seats) settings["seats"].push_back(name_of(seat.controller));
    staged_game = std::move(game);
    table_game = nullptr;
    const std::unique_ptr<net::Link> link = network_.dial()("");
    link->send(settings.dump());
    seeded([&] { network_.run(); });
    code_ = Json::parse(link->receive().value()).at("table");
}

Party::~Party() {
    staged_game.reset();
}

ShellOptions Party::options_for(Cable& cable, const Display& display) {
    ShellOptions options{.seed = 1, .library = cable.library.path()};
    options.network.now = [this] { return network_.now(); };
    options.network.dial = [this, &cable](const net::Address& /*address*/, const net::Bell& /*bell*/) {
        return [this, &cable](const std::string& table) {
            const net::Dial dial =
                network_.dial(net::Caller::Place::this_machine, [&](std::shared_ptr<Wire> wire) {
                    cable.wire = std::move(wire);
                    if (!cable.plugged) cable.wire->cut();
                });
            return std::make_unique<SlowLink>(dial(table), network_);
        };
    };
    return in_language_of(display, std::move(options));
}

void Party::admit(const std::shared_ptr<Driver>& screen, const std::string& name, const Display& display) {
    screens_.push_back(screen);
    screen->session_elsewhere = [this]() -> const Session& { return session(); };
    screen->shell.set_monitor_scale(display.scale);
    screen->frame(0);
    screen->resize(display.pixels);
    const std::string link = "http://127.0.0.1:1/#" + code_;
    if (name.empty()) {
        screen->play({"join"});
        fill_in(*screen, "join.address", widened(link));
        screen->click("join.watch");
    } else {
        screen->shell.join(link, name);
    }
    until([&] { return screen->shell.visit() != nullptr; });
    if (table_game != nullptr) settle();
}

Cable& Party::cable_of(const Driver& screen) {
    const auto found = std::ranges::find(screens_, &screen, &std::shared_ptr<Driver>::get);
    return *std::next(cables_.begin(), found - screens_.begin());
}

const Session& Party::session() const {
    return table_game->session();
}

Revision Party::revision() const {
    return table_game->revision();
}

void Party::seeded(const std::function<void()>& work) {
    fuzz::Repeatable repeatable;
    repeatable.chance = chance_;
    work();
    for (const auto& each : std::exchange(repeatable.work, {})) each();
    chance_ = repeatable.chance;
}

void Party::round(float seconds) {
    network_.pass(seconds);
    seeded([&] { network_.run(); });
    for (const std::shared_ptr<Driver>& screen : screens_) {
        minimised.contains(screen.get()) ? void(screen->shell.poll_network()) : void(screen->frame(seconds));
    }
}

void Party::pass(double seconds) {
    constexpr double longest_round = 0.25;
    while (seconds > 0) {
        round(static_cast<float>(std::min(seconds, longest_round)));
        seconds -= longest_round;
    }
}

void Party::until(const std::function<bool()>& holds, float step_seconds) {
    for (float seconds = 0; !holds(); seconds += step_seconds) {
        if (seconds > 120) {
            std::string shown;
            for (const std::shared_ptr<Driver>& screen : screens_) {
                for (const ui::Label& label : ui::drawn(screen->shell.kit()).labels)
                    shown += label.text + " | ";
                shown += "\n";
            }
            FAIL("it never came about. The screens show:\n" << shown);
        }
        round(step_seconds);
    }
}

void Party::settle(float step_seconds) {
    const auto is_settled = [&](const std::shared_ptr<Driver>& screen) {
        if (minimised.contains(screen.get()) || !cable_of(*screen).plugged) return true;
        if (screen->shell.visit() == nullptr) return true;
        const guest::Guest& guest = screen->shell.visit()->guest();
        if (guest.stage() >= guest::Guest::Stage::stopped) return true;
        const scene::Table& table = screen->shell.table();
        return guest.game() && table.status().revision == table_game->revision() && !table.animating() &&
               (!table.status().held_up || guest.room()->settings.paused);
    };
    // Whatever has just been sent takes three rounds to be answered.
    int quiet = 0;
    until([&] { return (quiet = std::ranges::all_of(screens_, is_settled) ? quiet + 1 : 0) > 5; },
          step_seconds);
}

void Party::play(Driver& screen, std::initializer_list<std::string_view> ids) {
    for (const std::string_view id : ids) {
        INFO(id);
        until([&] { return screen.can_click(id); });
        screen.click(id);
    }
}

void Party::stage(std::string_view steps) {
    for (const Json& step : Json::parse(steps)) {
        const Json action = step.is_string() ? Json{{"type", step}} : step;
        if (action.contains("type")) {
            table_game->act(session().pending().seat, Field(action), table_game->revision());
        } else {
            table_game->play(Field(Json{{"chance", step}}));
        }
    }
    nudge();
}

void Party::rush(int steps) {
    const Language english;
    seeded([&] {
        for (; steps > 0 && !session().over(); --steps) {
            const Pending next = session().pending();
            if (next.is_chance()) {
                table_game->resolve_chance();
                continue;
            }
            table_game->play(Field(table_game->bot_move(next.seat, Level::medium, english)({})));
        }
    });
    nudge();
}

void Party::nudge() {
    const std::unique_ptr<net::Link> passer_by = network_.dial()("");
    passer_by->send(Json{{"cmd", "join"}, {"protocol", 1}, {"table", code_}, {"watch", true}}.dump());
    passer_by->send(Json{{"cmd", "leave"}}.dump());
    seeded([&] { network_.run(); });
}

}  // namespace parlor::app

#include "guest/guest.hpp"

#include "feed/switch.hpp"
#include "guest/visit.hpp"

namespace parlor::guest {

Guest::Guest(std::vector<MirroredGame> games, net::Dial dial, Ticket ticket)
    : visit_(std::make_unique<Visit>(std::move(games), std::move(dial), std::move(ticket))) {}

Guest::Guest(std::vector<MirroredGame> games, net::Dial dial, const NewTable& table, std::string name)
    : Guest(std::move(games), std::move(dial),
            Ticket{.name = table.here.empty() ? std::move(name)
                                              : std::string(table.setup[table.here.front()].name),
                   .watch = table.here.empty()}) {
    visit_->new_table = table;
    visit_->switches->table = table.setup.switches;
    for (const Seat seat : table.here) {
        Switches& own = visit_->switches->seats[table.setup[seat].name] = table.setup[seat].switches;
        own.erase(std::string(mute_bots.id));
    }
}

Guest::~Guest() = default;

bool Guest::poll(net::Clock::time_point now) {
    return visit_->poll(now);
}

void Guest::try_again() {
    visit_->connect_at = net::Clock::time_point::min();
    if (visit_->stage < Stage::stopped) return;
    visit_->stage = visit_->room ? Stage::returning : Stage::arriving;
    visit_->link_trouble = {};
}

Guest::Stage Guest::stage() const {
    return visit_->stage;
}

Message Guest::trouble() const {
    return visit_->link_trouble.empty() ? visit_->host_trouble : visit_->link_trouble;
}

std::optional<Message> Guest::take_refusal() {
    return visit_->line.take_report();
}

const Ticket& Guest::ticket() const {
    return visit_->ticket;
}

const online::RoomInfo* Guest::room() const {
    return visit_->room ? &*visit_->room : nullptr;
}

const std::deque<ChatLine>& Guest::chat() const {
    return visit_->chat;
}

std::size_t Guest::lines_heard() const {
    return visit_->lines_heard;
}

SeatSet Guest::awaited() const {
    return visit_->shown ? visit_->shown->awaited() & visit_->room->setup.everyone() : SeatSet{};
}

std::optional<double> Guest::seconds_to_answer(Seat seat) const {
    return visit_->shown ? visit_->shown->seconds_to_answer(seat) : std::nullopt;
}

std::shared_ptr<Mirror> Guest::game() const {
    return visit_->shown;
}

std::shared_ptr<const Session> Guest::record() const {
    return visit_->shown ? visit_->shown->record() : nullptr;
}

}  // namespace parlor::guest

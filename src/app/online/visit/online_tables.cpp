#include "app/online/visit/online_tables.hpp"

#include <algorithm>
#include <utility>

#include "app/online/attendance.hpp"
#include "app/online/lobby/lobby_screen.hpp"
#include "app/player_names.hpp"

namespace parlor::app {
namespace {

constexpr double hosted_grace_seconds = 120;

int table_speed(std::optional<scene::Pace> pace) {
    if (!pace) return online::normal_speed;
    if (pace->instant) return 0;
    return std::clamp(static_cast<int>(pace->speed * online::normal_speed), online::slowest_speed,
                      online::fastest_speed);
}

guest::NewTable table_for(const ui::Kit& kit, const NewGame& new_game, std::optional<scene::Pace> pace) {
    guest::NewTable table{.kind = new_game.game->kind,
                          .setup = new_game.setup,
                          .settings = {.grace_seconds = hosted_grace_seconds,
                                       .speed = table_speed(pace),
                                       .random_start = !new_game.starter}};
    const int count = table.setup.everyone().size();
    const int first = new_game.starter.value_or(0);
    // The name that an open seat had on the setup screen was out of sight there, and may be anything.
    const std::vector<SeatSetup> usual = with_default_names(kit, std::vector<SeatSetup>(max_seats));
    for (const Seat seat : new_game.remote)
        table.setup.seats.at(index(seat)).name = usual.at(table.setup[seat].color).name;
    for (const Seat seat : table.setup.humans() - new_game.remote)
        table.here.insert(seat_at((index(seat) + count - first) % count));
    table.setup = starting_with(table.setup, first);
    table.setup.real_dice = false;
    return table;
}

}  // namespace

OnlineTables::OnlineTables(Context& context, Premises premises, Games kinds, Notices& notices)
    : context_(context), premises_(std::move(premises)), kinds_(kinds), notices_(notices) {}

void OnlineTables::stop_hosting() {
    if (visit_ && visit_->hosting() != nullptr) leave();
}

void OnlineTables::open_table(const NewGame& new_game, Terms terms) {
    std::optional<net::Address> server;
    if (context_.settings.use_server && !terms.announce) {
        server = net::read_address(context_.settings.server_address).address;
    } else {
        stop_hosting();
    }
    announce_ = std::move(terms.announce);
    const guest::NewTable table = table_for(context_.kit, new_game, terms.pace);
    const std::string name = ui::say(context_.kit, msg("The host's screen"));
    arrival_.emplace(msg("Opening the table"), [this, table, name, server] {
        return std::make_unique<Visit>(premises_, table, name, server);
    });
}

void OnlineTables::join(const go::Join& request) {
    context_.settings.join_address = net::short_form_of(request.address);
    if (!request.ticket.name.empty()) context_.settings.join_name = request.ticket.name;
    const auto going_as = [&](const KeptTable& table) -> Arrival::Attempt {
        return [this, table, address = request.address] {
            return std::make_unique<Visit>(premises_, table, address);
        };
    };
    const Arrival::Attempt as_newcomer = going_as({.address = request.address, .ticket = request.ticket});
    arrival_.emplace(msg("Joining the table"), request.earlier ? going_as(*request.earlier) : as_newcomer,
                     request.earlier ? as_newcomer : nullptr);
}

void OnlineTables::return_to(const KeptTable& table) {
    if (table.hosted) stop_hosting();
    arrival_.emplace(table.hosted ? msg("Opening the table") : msg("Joining the table"),
                     [this, table] { return std::make_unique<Visit>(premises_, table, table.address); });
}

bool OnlineTables::take_arrival() {
    std::unique_ptr<Visit> next = arrival_ ? arrival_->take_visit() : nullptr;
    if (!next) return false;
    arrival_.reset();
    leave();
    visit_ = std::move(next);
    visit_->touch();
    update_screen();
    starts_itself_ = announce_ != nullptr;
    if (announce_) std::exchange(announce_, nullptr)(visit_->link());
    if (visit_->has_moved()) {
        notices_.warn(msg("This table cannot have its old address, so your guests need the new invitation."));
        if (play_) invitation_.emplace(context_.kit, *visit_, notices_);
    }
    follow_room();
    return true;
}

void OnlineTables::leave() {
    if (visit_) visit_->touch();
    invitation_.reset();
    lobby_.reset();
    play_.reset();
    visit_.reset();
    awaited_ = false;
}

void OnlineTables::leave_if_turned_away() {
    if (visit_ && visit_->guest().stage() == guest::Guest::Stage::turned_away) leave();
}

void OnlineTables::forget(const KeptTable& table, bool closes) {
    const bool is_present = is_at(table);
    Hosting* hosting = table.hosted && visit_ ? visit_->hosting() : nullptr;
    const std::optional<std::filesystem::path>& library = premises_.storage.library();
    if (table.hosted && hosting == nullptr) {
        if (library) Hosting::erase(*library, table.ticket.table);
    } else {
        const auto dial = [&] {
            return hosting != nullptr ? hosting->dial()
                                      : premises_.network.dial(table.address, premises_.network.bell);
        };
        Farewell farewell(
            is_present ? visit_->guest_to_keep()
                       : std::make_shared<guest::Guest>(premises_.mirrored_games(), dial(), table.ticket),
            closes);
        if (table.hosted) farewell.wait();
        if (!table.hosted && !farewell.poll()) farewells_.push_back(std::move(farewell));
    }
    if (is_present) leave();
    forget_ticket(premises_.storage, table.ticket.token);
}

std::vector<KeptTable> OnlineTables::kept() {
    const std::optional<std::filesystem::path>& library = premises_.storage.library();
    if (!library) return {};
    KeptTables kept = TicketFile(*library).read();
    // The menu is shown many times in a run.
    if (std::exchange(warned_, kept.warnings) != kept.warnings) {
        for (const Message& warning : kept.warnings) notices_.warn(warning);
    }
    return std::move(kept.tables);
}

bool OnlineTables::poll() {
    for (auto each = farewells_.begin(); each != farewells_.end();)
        each = each->poll() ? farewells_.erase(each) : each + 1;
    const bool on_the_way = arrival_ && arrival_->poll();
    if (!visit_ || !visit_->poll()) return on_the_way;
    follow_room();
    return true;
}

void OnlineTables::follow_room() {
    guest::Guest& guest = visit_->guest();
    const bool awaited = guest.awaited().meets(own_seats(guest));
    call_due_ = call_due_ || (awaited && !awaited_);
    awaited_ = awaited;
    const online::RoomInfo& room = *guest.room();
    starts_itself_ = starts_itself_ && room.phase == online::Phase::lobby;
    if (starts_itself_ && is_connected(guest) && room.refusal_to_start().empty()) guest.start();
    // The game's screen shows its own.
    while (const std::optional<Message> refusal = play_ ? std::nullopt : guest.take_refusal())
        notices_.warn(*refusal);
    if (!play_ && guest.stage() == guest::Guest::Stage::turned_away) notices_.warn(guest.trouble());
}

void OnlineTables::update_screen() {
    if (!visit_) return;
    guest::Guest& guest = visit_->guest();
    const GameModule& game = module_for(premises_.games, *guest.room()->kind);
    const std::shared_ptr<guest::Mirror> mirror = guest.game();
    if (mirror && (!play_ || play_->game().mirror != mirror)) {
        play_ = std::make_unique<OnlinePlayScreen>(
            context_, guest, game.join(context_.stage, mirror),
            OnlinePlayOptions{.invite = [this] { invitation_.emplace(context_.kit, *visit_, notices_); },
                              .overlooked = visit_->hosting() != nullptr,
                              .hosted = visit_->hosting() != nullptr});
        lobby_.reset();
    } else if (screen() == nullptr) {
        std::optional<RuleSetFile> rule_sets;
        if (const auto& library = premises_.storage.library())
            rule_sets.emplace(kinds_, *library / rule_sets_file_name);
        lobby_ = std::make_unique<LobbyScreen>(context_, *visit_, game, notices_, std::move(rule_sets));
    }
}

void OnlineTables::resume() {
    update_screen();
    if (play_) play_->cover_hands();
    context_.stage.camera().go_to(play_ ? play_->table().extent().home() : lobby_->table().showcase());
}

void OnlineTables::run_dialogs() {
    if (invitation_ && !invitation_->run_alone()) invitation_.reset();
    if (arrival_ && !arrival_->run(context_.kit)) {
        arrival_.reset();
        announce_ = nullptr;
    }
}

std::optional<ui::Question> OnlineTables::warning_before_leaving(bool quits) const {
    if (!visit_ || visit_->hosting() == nullptr) return std::nullopt;
    const online::RoomInfo& room = *visit_->guest().room();
    const auto guests = std::ranges::count_if(
        room.people, [&](const online::Person& person) { return person.connected && person.id != room.you; });
    if (guests == 0) return std::nullopt;
    return ui::Question{
        msg("Stop hosting?"),
        sentences(
            {msg_n("{count} guest is at your table.", "{count} guests are at your table.", guests),
             msg("Nothing is lost: open it again from Saved games, and everyone finds their way back.")}),
        quits ? msg("Quit") : msg("Stop hosting")};
}

}  // namespace parlor::app

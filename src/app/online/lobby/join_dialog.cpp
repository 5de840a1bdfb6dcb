#include "app/online/lobby/join_dialog.hpp"

#include "core/spelling.hpp"
#include "online/secrets.hpp"

namespace parlor::app {

JoinDialog::JoinDialog(Context& context, std::vector<KeptTable> kept)
    : context_(context),
      kept_(std::move(kept)),
      address_(context.settings.join_address),
      name_(context.settings.join_name) {}

std::optional<go::Join> JoinDialog::fill(const std::string& link, const std::optional<std::string>& name) {
    address_ = link;
    spread_link(link);
    name_ = name.value_or(name_);
    if (!caution().empty()) return std::nullopt;
    const Next next = submit(false);
    const auto* join = std::get_if<go::Join>(&next);
    return join != nullptr ? std::optional(*join) : std::nullopt;
}

void JoinDialog::spread_link(const std::string& typed) try {
    const net::TypedAddress link = net::read_address(typed);
    code_ = online::spoken_code(online::read_code(link.fragment));
    address_ = net::short_form_of(link.address);
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): it is no link, or not yet.
}

go::Join JoinDialog::request(bool watch) const {
    if (trimmed(address_).empty()) throw Error("bad_address", msg("Type the address that the host shows."));
    const net::Address address = net::read_address(address_).address;
    if (trimmed(code_).empty()) throw Error("no_table", msg("Type the table's code."));
    const guest::Ticket ticket{online::read_code(code_), "", std::string(trimmed(name_)), watch};
    if (ticket.name.empty() && !watch) throw Error("bad_name", msg("Type your name."));
    if (ticket.name.size() > longest_name_bytes) throw Error("bad_name", msg("That name is too long."));

    const auto earlier = std::ranges::find_if(kept_, [&](const KeptTable& table) {
        return !table.hosted && table.ticket.table == ticket.table && table.ticket.watch == watch &&
               loose_key(table.ticket.name) == loose_key(ticket.name);
    });
    return {address, ticket, earlier != kept_.end() ? std::optional(*earlier) : std::nullopt};
}

std::optional<go::Join> JoinDialog::valid_request(bool watch) const try {
    return request(watch);
} catch (const Error&) {
    return std::nullopt;
}

Next JoinDialog::submit(bool watch) try {
    fault_ = {};
    return request(watch);
} catch (const Error& error) {
    fault_ = error.message();
    return {};
}

Message JoinDialog::caution() const {
    const std::optional<go::Join> join = valid_request(false);
    if (!join || !join->earlier || join->earlier->address == join->address) return {};
    return msg("You sat at this table at another address. Go on only if its host gave you the new one.");
}

void JoinDialog::run_fields(ui::Rect& area) {
    ui::Kit& kit = context_.kit;
    const auto field = [&](const char* id, ui::Rect place, const Message& label, std::string& text,
                           std::size_t most_bytes) {
        ui::text(kit, place.cut_top(22, 2), label, {ui::Font::label, ui::color::accent});
        if (!ui::text_field(kit, id, place, text, most_bytes)) return false;
        fault_ = {};
        return true;
    };
    constexpr float field_height = 24 + ui::button_height;
    ui::edit_at_once(kit, address_.empty() ? "join.address" : "join.code");
    if (field("join.address", area.cut_top(field_height, ui::padding), msg("Address, or the whole link"),
              address_, longest_link_bytes))
        spread_link(std::string(address_));
    const ui::Rect row = area.cut_top(field_height, ui::padding);
    if (field("join.code", row.column(0, 2, ui::padding), msg("Table's code"), code_, longest_link_bytes))
        spread_link(std::string(code_));
    field("join.name", row.column(1, 2, ui::padding), msg("Your name"), name_, longest_name_bytes);
}

Next JoinDialog::run() {
    ui::Kit& kit = context_.kit;
    ui::Rect inside = ui::dialog(kit, msg("Join a table"), 560, 364);
    const std::optional<bool> ended = ui::edit_ended(kit);
    run_fields(inside);

    const ui::Rect buttons = inside.cut_bottom(ui::button_height, ui::gap);
    const Message warning = fault_.empty() ? caution() : fault_;
    const Message note = warning.empty() ? msg("The host's screen shows the address and the code.") : warning;
    ui::explain(kit, inside, note);
    ui::paragraph(kit, inside, ui::in_two_lines(kit, note, inside.width, ui::Font::body),
                  {ui::Font::body, warning.empty() ? ui::color::muted : ui::color::loss});

    if (ui::button(kit, "join.cancel", buttons.column(0, 3), msg("Cancel")) ||
        ui::take_key(kit, ui::Key::escape) || ended == false)
        return go::Back{};
    const bool watch = ui::button(kit, "join.watch", buttons.column(1, 3), msg("Watch"),
                                  {.tip = msg("See the game without a seat, and with no hand.")});
    const bool play = ui::button(kit, "join.play", buttons.column(2, 3), msg("Play"), {ui::Tone::primary}) ||
                      (ended == true && valid_request(false) && caution().empty());
    return watch || play ? submit(watch) : Next{};
}

}  // namespace parlor::app

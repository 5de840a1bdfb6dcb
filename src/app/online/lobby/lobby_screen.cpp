#include "app/online/lobby/lobby_screen.hpp"

#include "app/dialogs/library_dialog.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float lobby_inset = 16;
constexpr float lobby_head_height = 68;
constexpr float lobby_foot_height = ui::button_height + 2 * ui::padding;
constexpr float invitation_head_height = 36;

}  // namespace

LobbyScreen::LobbyScreen(Context& context, Visit& visit, const GameModule& game, Notices& notices,
                         std::optional<RuleSetFile> rule_sets)
    : context_(context),
      visit_(visit),
      guest_(visit.guest()),
      preview_(context.stage, game),
      invitation_(context.kit, visit, notices),
      seats_(context, guest_),
      rules_(context, guest_, std::move(rule_sets), visit.seed().has_value()),
      chat_(guest_) {
    show_board();
}

void LobbyScreen::show_board() {
    Setup setup = room().setup;
    setup.seed = visit_.seed().value_or(0);
    preview_.show(setup);
}

LobbyScreen::Layout LobbyScreen::layout() const {
    constexpr float tallest = 820;
    const Rect screen = ui::screen(context_.kit);
    Rect content = Rect::around(screen.centre(), screen.width, tallest).overlap(screen.inset(lobby_inset));
    const bool ample = screen.width >= 1200 && screen.height >= 700;
    const Rect left = content.cut_left(ample ? 332 : 292, ui::padding);
    Rect right = content.cut_right(372, ui::padding);
    const Rect invitation =
        Rect::around(left.centre(), left.width, left.width + invitation_head_height + Invitation::text_height)
            .overlap(left);
    if (!ample) return {.invitation = invitation, .players = right, .middle = content};

    constexpr float least_chat_height = 190;
    constexpr float widest_rules = 620;
    constexpr float tallest_rules = 240;
    const Rect players = right.cut_top(std::min(lobby_head_height + seats_.height() + lobby_foot_height,
                                                right.height - ui::padding - least_chat_height),
                                       ui::padding);
    const float width = std::min(content.width, widest_rules);
    const float height = std::min(rules_.height(width - 2 * lobby_inset) + 2 * ui::padding, tallest_rules);
    const Rect rules = Rect::around(content.cut_bottom(height, ui::padding).centre(), width, height);
    return {invitation, players, content, rules, right};
}

/// A narrow board would be a stamp, so on a small screen it lies under the panels too.
Rect LobbyScreen::free_area() const {
    constexpr float narrowest_board = 520;
    const Rect middle = layout().middle;
    return Rect::around(middle.centre(), std::max(middle.width, narrowest_board), middle.height);
}

Next LobbyScreen::run(float /*seconds*/) {
    ui::Kit& kit = context_.kit;
    show_board();
    const Layout places = layout();

    ui::panel(kit, places.invitation);
    Rect card = places.invitation.inset(lobby_inset);
    ui::text(kit, card.cut_top(invitation_head_height - 6, 6), msg("Join this table"),
             {Font::engraved, ui::color::text, ui::Align::centre});
    invitation_.run(card);
    if (places.rules.height > 0) {
        ui::panel(kit, places.rules);
        rules_.run(places.rules.inset(lobby_inset, ui::padding));
    }
    const Next next = run_players(places);
    if (places.chat.height > 0) {
        ui::panel(kit, places.chat);
        chat_.draw(kit, places.chat.inset(ui::padding));
    }
    draw_trouble(places.middle);
    context_.stage.camera().steer(ui::table_pointer(kit));

    invitation_.run_dialog();
    seats_.run_dialog();
    rules_.run_dialog();
    if (guest_.stage() == guest::Guest::Stage::turned_away) return go::ToMenu{};
    return leaving_ ? run_leaving() : next;
}

Next LobbyScreen::run_players(const Layout& places) {
    ui::Kit& kit = context_.kit;
    Rect panel = places.players;
    ui::panel(kit, panel);
    Rect head = panel.cut_top(lobby_head_height).inset(lobby_inset, ui::padding);
    const bool to_menu =
        ui::button(kit, "main_menu", head.cut_right(ui::button_height, ui::gap), ui::icon::menu,
                   {.tone = Tone::quiet, .tip = msg("Main menu. You keep your place here. (Esc)")});
    ui::text(
        kit, head,
        ui::fitted(kit, from_data(room().title), (head.width - 1) / ui::smallest_text_share, Font::title),
        {Font::title});

    Rect foot = panel.cut_bottom(lobby_foot_height).inset(lobby_inset, ui::padding);
    places.chat.height > 0 ? seats_.run(panel) : run_pages(panel);
    if (ui::button(kit, "leave", foot.cut_left(112, ui::gap),
                   is_table_host(guest_) ? msg("Close table") : msg("Leave")))
        leaving_ = true;
    run_main_button(foot);
    return to_menu || ui::take_key(kit, ui::Key::escape) ? Next{go::ToMenu{}} : Next{};
}

void LobbyScreen::run_pages(Rect area) {
    const int unread = chat_.unread();
    ui::segmented(
        context_.kit, "page", area.cut_top(36, ui::gap).inset(lobby_inset, 0),
        {msg("Players"), msg("Rules"), unread > 0 ? msg("Chat ({lines})", {{"lines", unread}}) : msg("Chat")},
        page_);
    if (page_ == 0) return seats_.run(area);
    page_ == 1 ? rules_.run(area.inset(lobby_inset, 0))
               : chat_.draw(context_.kit, area.inset(lobby_inset, 0));
}

void LobbyScreen::run_main_button(Rect rect) {
    ui::Kit& kit = context_.kit;
    const online::Person* self = room().person(room().you);
    const Message offline = refusal_to_ask(guest_);
    if (guest_.stage() == guest::Guest::Stage::stopped) {
        if (ui::button(kit, "try_again", rect, msg("Connect again"), {Tone::primary})) guest_.try_again();
    } else if (is_table_host(guest_)) {
        if (ui::button(kit, "start", rect, msg("Start the game"),
                       {Tone::primary, offline.empty() ? room().refusal_to_start() : offline}))
            guest_.start();
    } else if (self == nullptr || self->seats.empty() || !room().lobby) {
        ui::text_in_one_or_two_lines(
            kit, rect,
            room().lobby ? msg("The host starts the game.") : msg("It starts once every seat is taken."),
            {Font::caption, ui::color::muted, ui::Align::centre});
    } else if (ui::button(
                   kit, "ready", rect,
                   self->ready ? ui::with_icon(ui::icon::check, msg("Ready")) : msg("I am ready"),
                   {self->ready ? Tone::plain : Tone::primary, offline,
                    self->ready ? msg("The host starts the game. Click to take this back.") : Message{}})) {
        guest_.set_ready(!self->ready);
    }
}

void LobbyScreen::draw_trouble(Rect board) {
    ui::Kit& kit = context_.kit;
    const bool returning = guest_.stage() == guest::Guest::Stage::returning;
    if (guest_.trouble().empty() && !returning) return;
    const Message text = sentences({guest_.trouble(), returning ? msg("Connecting again…") : Message{}});
    const float height = ui::paragraph_height(kit, text, board.width - 2 * ui::padding, Font::label);
    const Rect sign = board.cut_top(std::min(height + 2 * ui::padding, board.height));
    ui::panel(kit, sign);
    ui::outline(kit, sign, ui::color::loss, ui::panel_radius);
    ui::paragraph(kit, sign.inset(ui::padding), text, {Font::label, ui::color::text, ui::Align::centre});
}

Next LobbyScreen::run_leaving() {
    const std::optional<bool> answer =
        ui::confirm(context_.kit, question_before_forgetting(is_table_host(guest_)));
    leaving_ = !answer;
    return answer == true ? Next{go::Forget{visit_.kept(), is_table_host(guest_)}} : Next{};
}

}  // namespace parlor::app

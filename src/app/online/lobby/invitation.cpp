#include "app/online/lobby/invitation.hpp"

#include <fmt/core.h>
#include <qrcodegen.hpp>

#include <cmath>

#include "online/secrets.hpp"
#include "ui/widgets.hpp"

namespace parlor::app {
namespace {

/// The standard asks for a light margin of this many modules.
constexpr int quiet_zone = 4;

std::vector<std::vector<bool>> modules_of(const std::string& text) {
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    std::vector rows(code.getSize(), std::vector<bool>(code.getSize()));
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) rows[y][x] = code.getModule(x, y);
    }
    return rows;
}

bool is_this_computer_only(const std::string& host) {
    return host.starts_with("127.") || host == "::1" || host == "localhost";
}

}  // namespace

void Invitation::draw_qr_code(ui::Rect square) {
    if (const std::string link = visit_.link(); link != encoded_) {
        modules_ = modules_of(link);
        encoded_ = link;
    }
    ui::fill(kit_, square, ui::color::paper, 10);
    // Each module is a whole number of pixels, so that no edge is blurred.
    const float unit = ui::pixels_per_unit(kit_);
    const auto count = static_cast<float>(modules_.size());
    const float side = std::floor(square.width * unit / (count + 2 * quiet_zone)) / unit;
    const float left = std::round((square.centre().x - side * count / 2) * unit) / unit;
    float top = std::round((square.centre().y - side * count / 2) * unit) / unit;
    for (const std::vector<bool>& row : modules_) {
        for (auto dark = std::ranges::find(row, true); dark != row.end();) {
            const auto light = std::find(dark, row.end(), false);
            ui::fill(kit_,
                     {left + side * static_cast<float>(dark - row.begin()), top,
                      side * static_cast<float>(light - dark), side},
                     ui::color::well);
            dark = std::find(light, row.end(), true);
        }
        top += side;
    }
}

void Invitation::run_text(ui::Rect area) {
    using ui::Align;
    using ui::Font;
    const net::Address& address = visit_.address();
    const bool cut_off = is_this_computer_only(address.host);
    ui::text_in_one_or_two_lines(
        kit_, area.cut_top(40),
        cut_off ? msg("Only this computer can reach this address.")
                : msg("Scan it with a phone, or open this address and type the code."),
        {Font::caption, cut_off ? ui::color::accent : ui::color::muted, Align::centre});
    const Message typed = verbatim(net::short_form_of(address));
    const ui::Rect line = area.cut_top(28);
    ui::text(kit_, line, ui::fitted(kit_, typed, (line.width - 1) / ui::smallest_text_share, Font::heading),
             {Font::heading, ui::color::text, Align::centre});
    ui::text(kit_, area.cut_top(52), verbatim(online::spoken_code(visit_.guest().ticket().table)),
             {Font::title, ui::color::accent, Align::centre});

    const ui::Rect buttons = area.cut_bottom(ui::button_height);
    const int count = visit_.hosting() != nullptr ? 2 : 1;
    if (ui::button(kit_, "invite.copy", buttons.column(0, count), msg("Copy link"))) {
        ui::copy_to_clipboard(kit_, visit_.link());
        notices_.tell(msg("The link is copied."));
    }
    if (count == 2 &&
        ui::button(kit_, "invite.network", buttons.column(1, count), msg("Network…"),
                   {.tip = msg("If phones cannot reach this address, try another of this computer's.")}))
        offered_ = visit_.hosting()->interfaces();
}

void Invitation::run(ui::Rect area) {
    const float side = std::min(area.width, area.height - text_height);
    draw_qr_code(ui::Rect::around(area.cut_top(side, 6).centre(), side, side));
    run_text(area);
}

void Invitation::run_dialog() {
    if (offered_.empty()) return;
    constexpr float row_height = ui::button_height + ui::gap;
    const float height = row_height * static_cast<float>(offered_.size());
    ui::Rect inside = ui::dialog(kit_, msg("Network"), 500, 216 + std::min(height, 5 * row_height));
    ui::paragraph(kit_, inside.cut_top(64, ui::gap),
                  msg("Choose the one that your guests are on. Anyone who has joined will need the new "
                      "invitation."),
                  {ui::Font::body, ui::color::muted, ui::Align::centre});
    const ui::Rect close = inside.cut_bottom(ui::button_height);
    std::optional<net::Interface> chosen;
    ui::scroll(kit_, "networks", inside, height, false, [&](ui::Rect list) {
        for (std::size_t at = 0; at < offered_.size(); ++at) {
            const net::Interface& each = offered_[at];
            const Message name =
                msg("{address} ({interface})", {{"address", each.address}, {"interface", each.name}});
            const bool in_use = each.address == visit_.address().host;
            if (ui::button(kit_, fmt::format("network.{}", at), list.cut_top(ui::button_height, ui::gap),
                           in_use ? ui::with_icon(ui::icon::check, name) : name))
                chosen = each;
        }
    });
    if (ui::button(kit_, "network.close", close, msg("Cancel")) || ui::take_key(kit_, ui::Key::escape) ||
        chosen)
        offered_.clear();
    try {
        if (chosen && chosen->address != visit_.address().host) visit_.hosting()->move_to(*chosen);
    } catch (const Error& error) {
        notices_.warn(error.message());
    }
}

bool Invitation::run_alone() {
    constexpr float side = 296;
    ui::Rect inside = ui::dialog(kit_, msg("Invitation"), 2 * side + 72, side + 92);
    draw_qr_code(inside.cut_left(side, 24));
    const bool done = ui::button(kit_, "invite.done", inside.cut_bottom(ui::button_height, ui::gap),
                                 msg("Done"), {ui::Tone::primary}) ||
                      ui::take_key(kit_, ui::Key::escape);
    run_text(inside);
    run_dialog();
    return !done;
}

}  // namespace parlor::app

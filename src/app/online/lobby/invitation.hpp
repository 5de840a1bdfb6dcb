#pragma once

#include "app/notices.hpp"
#include "app/online/visit/visit.hpp"

namespace parlor::app {

/// A table's QR code, address and code. Where the table is hosted here, it also offers the other networks.
class Invitation {
public:
    /// What it needs under the QR code, which is as wide as its area.
    static constexpr float text_height = 176;

    Invitation(ui::Kit& kit, Visit& visit, Notices& notices) : kit_(kit), visit_(visit), notices_(notices) {}

    void run(ui::Rect area);
    /// Call it after all else on the screen.
    void run_dialog();
    /// The whole of it as a dialog. Returns whether it stays open.
    bool run_alone();

private:
    void draw_qr_code(ui::Rect square);
    void run_text(ui::Rect area);

    ui::Kit& kit_;
    Visit& visit_;
    Notices& notices_;
    std::string encoded_;
    std::vector<std::vector<bool>> modules_;  ///< Those of `encoded_`, by rows.
    std::vector<net::Interface> offered_;     ///< It is empty unless their dialog is open.
};

}  // namespace parlor::app

#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// An address or a link may be this long in a field.
inline constexpr std::size_t longest_link_bytes = 300;

/// Asks for a table's address and code, and for the player's name.
class JoinDialog {
public:
    /// `kept` are the tables at which the player has a place already.
    JoinDialog(Context& context, std::vector<KeptTable> kept);

    /// Fills the fields in as if the player had. Returns the request, unless the player must look at it
    /// first.
    std::optional<go::Join> fill(const std::string& link, const std::optional<std::string>& name);
    /// Gives go::Back when it is closed.
    Next run();

private:
    void run_fields(ui::Rect& area);
    void spread_link(const std::string& typed);
    /// Throws an Error that says what is missing or wrong.
    go::Join request(bool watch) const;
    std::optional<go::Join> valid_request(bool watch) const;
    Next submit(bool watch);
    /// It is empty unless a token would go to another address than it came from.
    Message caution() const;

    Context& context_;
    std::vector<KeptTable> kept_;
    std::string address_;
    std::string code_;
    std::string name_;
    Message fault_;
};

}  // namespace parlor::app

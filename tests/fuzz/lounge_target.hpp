#pragma once

#include <string_view>

namespace parlor::fuzz {

/// Plays a script at a lounge that starts with the tables of tests/fixtures/tables. It is accepted if every
/// request is. A fault of the host, a lost reply, a gap or a rival's hand is thrown.
///
/// A line is a request, from the connection that its "id" numbers, in which "$table", "$token", "$revision"
/// and "$action" are filled in. An id of "$asked" is a connection that has a question. Or a line is one of:
///
///     {"play":N}     Bots think, and N legal actions are played.
///     {"wait":N}     Bots think, and N seconds pass.
///     {"drop":N}     That connection is lost. Its next request makes a new one.
///     {"stall":N}    It stops reading, or starts again.
///     {"batch":N}    The next N lines come before the lounge's next round.
///     {"restart":N}  The host is killed, and started again.
bool try_lounge(std::string_view script);

}  // namespace parlor::fuzz

#include "app/online/visit/farewell.hpp"

#include <thread>

namespace parlor::app {

bool Farewell::poll() {
    using Stage = guest::Guest::Stage;
    guest_->poll();
    if (guest_->stage() == Stage::present && !std::exchange(asked_, true))
        closes_ ? guest_->close_table() : guest_->leave();
    return (guest_->stage() != Stage::arriving && guest_->stage() != Stage::present) ||
           !guest_->trouble().empty() || guest_->take_refusal().has_value();
}

void Farewell::wait() {
    while (!poll()) std::this_thread::sleep_for(std::chrono::milliseconds{1});
}

}  // namespace parlor::app

#include "parlor/core/error.hpp"

namespace parlor {

Error::Error(std::string_view code, Message message)
    : std::runtime_error(message.english()),
      code_(code),
      message_(std::make_shared<Message>(std::move(message))) {}

Error::Error(Refusal refusal) : Error(refusal.code, refusal.message) {}

Message message_of(const std::exception& error) {
    const auto* ours = dynamic_cast<const Error*>(&error);
    return ours != nullptr ? ours->message() : verbatim(error.what());
}

}  // namespace parlor

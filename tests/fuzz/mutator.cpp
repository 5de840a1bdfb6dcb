#include "fuzz/mutator.hpp"

#include <nlohmann/json.hpp>

#include "core/json.hpp"

namespace parlor::fuzz {
namespace {

int place_in(const auto& things, Random& random) {
    return random.below(static_cast<int>(things.size()));
}

std::string with_bytes_changed(std::string text, Random& random) {
    const int at = place_in(text, random);
    switch (random.below(4)) {
        case 0: return text.substr(0, at);
        case 1: return text.erase(at, random.between(1, 40));
        case 2: return text.insert(at, std::string(random.between(1, 200), "[{\"9\0"[random.below(5)]));
        default: text[at] = static_cast<char>(random.below(256));
    }
    return text;
}

Json awkward_value(Random& random) {
    static const Json values = parse_json(R"([null, true, false, -1, 0.5, 39, 40, 127, 128, 255, 256, 65536,
        1000000000, 2147483647, 2147483648, 4294967296, -2147483649, 18446744073709551615, 1e308, "", "%s%n", "{}",
        "../..", "0,0,N", "99,-99,NE", "日本語", [], [[]], [0, 0], [0, 0, 0, 0, 0], {}, {"type": "roll"}])");
    return random.below(3) == 0 ? Json(random.between(0, 7)) : values[place_in(values, random)];
}

void change_a_value(Json& document, Random& random) {
    Json* parent = &document;
    auto child = std::next(parent->begin(), place_in(*parent, random));
    while (child->is_structured() && !child->empty() && random.below(10) != 0) {
        parent = &*child;
        child = std::next(parent->begin(), place_in(*parent, random));
    }
    switch (random.below(8)) {
        case 0: parent->erase(child); break;
        case 1: *child = Json(*std::next(parent->begin(), place_in(*parent, random))); break;
        case 2:
            if (parent->is_array()) parent->push_back(Json(*child));
            break;
        default: *child = awkward_value(random);
    }
}

}  // namespace

std::string mutated(const std::string& text, Random& random) {
    if (text.empty()) return text;
    Json document = Json::parse(text, nullptr, false, true);
    if (random.below(5) == 0 || !document.is_structured() || document.empty())
        return with_bytes_changed(text, random);
    change_a_value(document, random);
    return to_line(document);
}

}  // namespace parlor::fuzz

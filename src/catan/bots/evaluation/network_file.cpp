#include "catan/bots/evaluation/network_file.hpp"

#include <fmt/ranges.h>

#include <cmath>
#include <span>

#include "core/files.hpp"
#include "core/json.hpp"

namespace parlor::catan::bots {
namespace {

constexpr float weight_unit = 1e-4F;
constexpr int largest_stored_weight = 1'000'000;

void read_row(const Field& field, std::span<float> row) {
    auto weight = row.begin();
    for (const Field& item : field.items(row.size(), row.size()))
        *weight++ = weight_unit * item.integer(-largest_stored_weight, largest_stored_weight);
}

void read_layer(const Field& field, auto& rows) {
    auto row = rows.begin();
    for (const Field& item : field.items(rows.size(), rows.size())) read_row(item, *row++);
}

std::string row_text(std::span<const float> row) {
    std::vector<long> units;
    for (const float weight : row) units.push_back(std::lround(weight / weight_unit));
    return fmt::format("[{}]", fmt::join(units, ","));
}

std::string layer_text(const auto& rows) {
    std::vector<std::string> lines;
    lines.reserve(rows.size());
    for (const auto& row : rows) lines.push_back(row_text(row));
    return fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
}

}  // namespace

const Network& standard_network() {
    static const Network network = read_network(resource_path("data/catan/network.json"));
    return network;
}

Network read_network(const std::filesystem::path& path) {
    Network network;
    read_json_file(path, [&](const Field& field) {
        field.allow_only({"first", "second", "last"});
        read_layer(field["first"], network.first);
        read_layer(field["second"], network.second);
        read_row(field["last"], network.last);
    });
    return network;
}

std::string network_text(const Network& network) {
    return fmt::format("{{\n  \"first\": {},\n  \"second\": {},\n  \"last\": {}\n}}\n",
                       layer_text(network.first), layer_text(network.second), row_text(network.last));
}

}  // namespace parlor::catan::bots

#include "learning/network_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "core/json.hpp"

namespace parlor::learning {
namespace {

constexpr float weight_unit = 1e-4F;
constexpr int largest_stored_weight = 1'000'000;

void read_row(const Field& field, std::span<float> row) {
    auto weight = row.begin();
    for (const Field& item : field.items(row.size(), row.size()))
        *weight++ = weight_unit * item.integer(-largest_stored_weight, largest_stored_weight);
}

void read_layer(const Field& field, std::span<float> layer, std::size_t width) {
    for (const Field& item : field.items(layer.size() / width, layer.size() / width)) {
        read_row(item, layer.first(width));
        layer = layer.subspan(width);
    }
}

std::string row_text(std::span<const float> row) {
    std::vector<long> units;
    for (const float weight : row) units.push_back(std::lround(weight / weight_unit));
    return fmt::format("[{}]", fmt::join(units, ","));
}

std::string layer_text(std::span<const float> layer, std::size_t width) {
    std::vector<std::string> lines;
    for (; !layer.empty(); layer = layer.subspan(width)) lines.push_back(row_text(layer.first(width)));
    return fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
}

}  // namespace

Network read_network(const std::filesystem::path& path, Shape shape) {
    Network network(shape);
    const std::span<float> weights = network.weights();
    read_json_file(path, [&](const Field& field) {
        field.allow_only({"first", "second", "last"});
        read_layer(field["first"], weights.first(shape.second_at()), shape.width);
        read_layer(field["second"], weights.first(shape.last_at()).subspan(shape.second_at()),
                   shape.width / 2);
        read_row(field["last"], weights.subspan(shape.last_at()));
    });
    return network;
}

std::string network_text(const Network& network) {
    const Shape shape = network.shape();
    const std::span<const float> weights = network.weights();
    return fmt::format("{{\n  \"first\": {},\n  \"second\": {},\n  \"last\": {}\n}}\n",
                       layer_text(weights.first(shape.second_at()), shape.width),
                       layer_text(weights.first(shape.last_at()).subspan(shape.second_at()), shape.width / 2),
                       row_text(weights.subspan(shape.last_at())));
}

}  // namespace parlor::learning

#include "offline/catan/example.hpp"

namespace parlor::catan {

training::Example example_of(const bots::Evaluator& evaluator, const bots::Position& position,
                             learning::Shape shape) {
    training::Example example{.playing = position.state.everyone()};
    for (const Seat seat : example.playing) {
        const bots::Subject subject = evaluator.subject_of(position, seat);
        bots::InputRoom first_room;
        bots::InputRoom second_room;
        const bool is_hard = shape == bots::hard_shape;
        const learning::Inputs first =
            is_hard ? hard_inputs(subject, first_room) : lasting_inputs(subject, first_room);
        const learning::Inputs second = is_hard ? learning::Inputs{} : passing_inputs(subject, second_room);

        std::vector<learning::Input>& inputs = example.inputs[seat];
        inputs.reserve(first.size() + second.size());
        inputs.insert(inputs.end(), first.begin(), first.end());
        inputs.insert(inputs.end(), second.begin(), second.end());
        example.base[seat] = evaluator.base_strength(position, seat);
    }
    example.chances = learning::softmax(position.strengths, example.playing);
    return example;
}

}  // namespace parlor::catan
